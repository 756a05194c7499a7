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
    <ol class="ut-solution" aria-label={label} data-rapid>
      {moves.map((move, index) => (
        <li key={index}>
          <button
            type="button"
            class="button"
            aria-current={index === done ? "step" : undefined}
            onClick={() => goTo(index === done ? index + 1 : index)}
          >
            <small>{index + 1}</small>
            <Move move={move} />
          </button>
        </li>
      ))}
    </ol>
  );
}
