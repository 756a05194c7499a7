import { Button } from "../../shell/Button";
import { Move } from "../board/Moves";

interface Props {
  label: string;
  moves: string[];
  done: number;
  goTo(done: number): void;
}

/** A solution as buttons. Each goes to the position before its move, and the current one plays it. */
export function SolutionSteps({ label, moves, done, goTo }: Props) {
  if (moves.length === 0) return null;
  return (
    <ol class="ut-tiles ut-solution" aria-label={label} data-rapid>
      {moves.map((move, index) => (
        <li key={index}>
          <Button
            aria-current={index === done ? "step" : undefined}
            onClick={() => goTo(index === done ? index + 1 : index)}
          >
            <small class="muted">{index + 1}</small>
            <Move move={move} />
          </Button>
        </li>
      ))}
    </ol>
  );
}
