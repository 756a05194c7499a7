import "./method.css";
import { PieceIcon } from "../board/marks";
import { t } from "../text";
import { type Named, pieceNames } from "./lessons";

/** Each stage as the pieces that it brings home. */
export function StagePieces({ method: { notation, brought } }: { method: Named }) {
  return (
    <span class="ut-stage-pieces" role="img" aria-label={brought.map(pieceNames).join(", ")} data-method={notation}>
      {brought.map((pieces, index) => (
        <span key={index}>
          {pieces.length > 0 ? pieces.map((piece) => <PieceIcon key={piece} name={piece} />) : t("mode.waypoint")}
        </span>
      ))}
    </span>
  );
}

export function MethodName({ method }: { method: Named }) {
  return (
    <>
      <StagePieces method={method} /> {method.anyColour && t("anyColour")}
    </>
  );
}
