import type { ComponentChildren } from "preact";

interface Props<Move> {
  class: string;
  label: string;
  moves: Move[];
  done: number;
  goTo(done: number): void;
  draw(move: Move, index: number): ComponentChildren;
}

/** A solution as buttons. Each goes to the position before its move, and the current one plays it. */
export function SolutionSteps<Move>({ class: className, label, moves, done, goTo, draw }: Props<Move>) {
  if (moves.length === 0) return null;
  return (
    <ol class={className} aria-label={label} data-rapid>
      {moves.map((move, index) => (
        <li key={index}>
          <button
            type="button"
            class="button"
            aria-current={index === done ? "step" : undefined}
            onClick={() => goTo(index === done ? index + 1 : index)}
          >
            {draw(move, index)}
          </button>
        </li>
      ))}
    </ol>
  );
}
