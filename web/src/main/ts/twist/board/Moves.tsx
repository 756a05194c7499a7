import { spokenMove } from "../speech";
import { ArrowIcon } from "./marks";

/** A move in notation, with its arrow for those who do not read the prime. */
export function Move({ move }: { move: string }) {
  return (
    <span class="ut-move" role="img" aria-label={spokenMove(move)}>
      <ArrowIcon move={move} />
      {move}
    </span>
  );
}

export function Moves({ label, moves }: { label: string; moves: string[] }) {
  return (
    <p class="ut-words">
      <span class="muted">{label}</span>
      {moves.map((move, index) => (
        <Move key={index} move={move} />
      ))}
    </p>
  );
}
