import "./method-name.css";
import { PieceIcon } from "../board/marks";
import { t } from "../text";
import { type Named, pieceNames } from "./view";

/** A stage that is written as a position is a waypoint, and brings no piece home. */
function piecesOf(notation: string): string[] {
  return notation.split(",").map((stage) => (stage.includes(".") ? "" : stage));
}

/** Each stage as the pieces that it brings home. */
export function StagePieces({ notation }: { notation: string }) {
  const stages = piecesOf(notation);
  return (
    <span class="ut-stage-pieces" role="img" aria-label={stages.map(pieceNames).join(", ")} data-method={notation}>
      {stages.map((pieces, index) => (
        <span key={index}>
          {pieces ? [...pieces].map((piece) => <PieceIcon key={piece} name={piece} />) : t("mode.waypoint")}
        </span>
      ))}
    </span>
  );
}

export function MethodName({ method }: { method: Named }) {
  return (
    <span class="ut-method-name">
      <StagePieces notation={method.notation} />
      {method.anyColour && t("anyColour")}
    </span>
  );
}
