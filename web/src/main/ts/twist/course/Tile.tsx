import type { ComponentChildren } from "preact";
import type { Diagram } from "tsume-bridge";
import { Picture } from "../board/Picture";

/** A small diagram that plays when it is tapped. */
export function Tile(props: { diagram: Diagram & { target?: string }; onPlay(): void; children?: ComponentChildren }) {
  const { position, target, arrows, moves } = props.diagram;
  return (
    <button type="button" class="ut-tile" aria-haspopup="dialog" data-position={position} onClick={props.onPlay}>
      <Picture position={position} target={target} arrows={arrows} marked={moves} />
      {props.children}
    </button>
  );
}
