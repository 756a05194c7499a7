import { useLayoutEffect, useRef } from "preact/hooks";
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
  const list = useRef<HTMLOListElement>(null);
  // Only the list scrolls, so that the board stays in sight.
  useLayoutEffect(() => {
    const item = list.current?.children[Math.min(done, moves.length - 1)];
    if (item instanceof HTMLElement) list.current?.scrollTo(0, item.offsetTop);
  }, [done, moves.length]);
  if (moves.length === 0) return null;
  return (
    <ol ref={list} class="ut-tiles ut-solution" aria-label={label} data-rapid>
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
