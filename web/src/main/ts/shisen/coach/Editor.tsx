import { useRef, useState } from "preact/hooks";
import { Icon } from "../../shell/Icon";
import { boardStyle, fitBoard, tileStyle, zoomed } from "../board/layout";
import { placeCells } from "../board/placed";
import { TileArt } from "../board/TileArt";
import { useRoom } from "../board/useRoom";
import { t as gameText } from "../text";
import { nameOf, t } from "./text";
import type { ReadBoard } from "./view";

const SMALLEST_TILE_PIXELS = 28;
const TALLEST_BOARD_PIXELS = 380;

interface Props {
  board: ReadBoard;
  /** The kinds that are why the board cannot be cleared. */
  culprits: number[];
  onChange(board: ReadBoard): void;
}

function Canvas({ board, culprits, onChange, brush }: Props & { brush: number }) {
  const area = useRef<HTMLDivElement>(null);
  const width = useRoom(area)?.width ?? 0;
  const whole = fitBoard(board, { width, height: TALLEST_BOARD_PIXELS }, false);
  const layout = zoomed(whole, Math.max(1, SMALLEST_TILE_PIXELS / whole.tileWidth));
  const paint = (index: number) =>
    onChange({ ...board, kinds: board.kinds.map((kind, at) => (at !== index ? kind : kind === brush ? 0 : brush)) });
  return (
    <div ref={area} class="editor-canvas">
      <div class="board" style={boardStyle(layout)}>
        {placeCells(board, layout).map(({ cell, kind, x, y }, index) => (
          <button
            key={index}
            type="button"
            class={kind ? "tile" : "tile vacant"}
            style={tileStyle([x, y])}
            tabIndex={index === 0 ? 0 : -1}
            data-mark={culprits.includes(kind) ? "wall" : undefined}
            aria-label={`${kind ? nameOf(kind, board.names) : t("editor.empty")}, ${cell}`}
            onClick={() => paint(index)}
          >
            {kind > 0 && <TileArt kind={kind} name={board.names[kind]} />}
          </button>
        ))}
      </div>
    </div>
  );
}

function resized(board: ReadBoard, size: { width: number; height: number }): ReadBoard {
  const kinds = Array.from({ length: size.width * size.height }, (_, index) => {
    const [x, y] = [index % size.width, Math.floor(index / size.width)];
    return (x < board.width && board.kinds[y * board.width + x]) || 0;
  });
  return { ...board, width: size.width, height: size.height, kinds };
}

/** Draws a board with a pointer. The text field beside it does the same for the keyboard. */
export function Editor(props: Props) {
  const { board, onChange } = props;
  const [brush, setBrush] = useState(1);
  const named = Object.keys(board.names).length > 0;
  const palette = named
    ? [...new Set(board.kinds)].filter((kind) => kind > 0)
    : Array.from({ length: board.kindsWithFaces }, (_, index) => index + 1);
  return (
    <>
      <Canvas {...props} brush={brush} />
      <fieldset class="palette" aria-label={t("editor.palette")}>
        {[0, ...palette].map((kind) => (
          <label key={kind}>
            <input
              type="radio"
              class="unseen-input"
              name="brush"
              aria-label={kind ? nameOf(kind, board.names) : t("editor.erase")}
              checked={kind === brush}
              onChange={() => setBrush(kind)}
            />
            {kind ? <TileArt kind={kind} name={board.names[kind]} /> : <Icon name="close" />}
          </label>
        ))}
      </fieldset>
      <div class="row editor-size">
        {(["width", "height"] as const).map((side) => (
          <label key={side}>
            {gameText(side)}
            <input
              type="number"
              required
              min={side === "width" ? 2 : 1}
              max={side === "width" ? board.maxWidth : board.maxHeight}
              value={board[side]}
              onChange={({ currentTarget: input }) =>
                input.reportValidity() && onChange(resized(board, { ...board, [side]: input.valueAsNumber }))
              }
            />
          </label>
        ))}
        <button type="button" class="button" onClick={() => onChange({ ...board, kinds: board.kinds.map(() => 0) })}>
          {t("editor.clear")}
        </button>
      </div>
    </>
  );
}
