import type { ComponentChildren } from "preact";
import type { BoardView } from "tsume-bridge";
import { type Box, fitBoard, type Layout } from "./layout";
import { RULER_PIXELS } from "./sight";
import type { Zoom } from "./useZoom";

const LABEL_PIXELS = 15;

/** The largest layout that shows the whole board with its rulers. */
export function fitWithRulers(board: BoardView, room: Box, mayTurn: boolean): Layout {
  return fitBoard(board, { width: room.width - RULER_PIXELS, height: room.height - RULER_PIXELS }, mayTurn);
}

interface RulerProps {
  side: "top" | "left";
  labels: string[];
  cellPixels: number;
  /** The places, from 1, of the sought tiles. */
  marked: number[];
}

/** Where cells are narrower than a label, only every second or third is named, and always the marked ones. */
function Ruler({ side, labels, cellPixels, marked }: RulerProps) {
  const stride = Math.ceil(LABEL_PIXELS / cellPixels);
  const fits = (place: number) => (place - 1) % stride === 0 && marked.every((at) => Math.abs(at - place) >= stride);
  return (
    <div class={`ruler ruler-${side}`} style={`--cell:${cellPixels}px`} aria-hidden="true">
      {labels.map((label, index) => (
        <span key={label}>{marked.includes(index + 1) ? <b>{label}</b> : fits(index + 1) && label}</span>
      ))}
    </div>
  );
}

/** Names the columns and rows of the board inside it, along edges that stay in view while it pans. */
export function Rulers({ board, zoom, children }: { board: BoardView; zoom: Zoom; children: ComponentChildren }) {
  const { layout, sought } = zoom;
  const numbers = Array.from({ length: board.height }, (_, index) => String(index + 1));
  const [across, down] = layout.turned ? [numbers, board.columns] : [board.columns, numbers];
  return (
    <div class="ruled" style={`--ruler:${RULER_PIXELS}px;--border:${layout.border}px`}>
      <div class="ruler ruler-corner" />
      <Ruler side="top" labels={across} cellPixels={layout.tileWidth} marked={sought.map(({ x }) => x)} />
      <Ruler side="left" labels={down} cellPixels={layout.tileHeight} marked={sought.map(({ y }) => y)} />
      {children}
    </div>
  );
}
