import type { ComponentChildren } from "preact";
import type { CanvasView } from "tsume-bridge";
import { Button } from "../../shell/Button";
import { IconButton } from "../../shell/Icon";
import { t as gameText } from "../text";
import { Canvas, type CanvasProps } from "./Canvas";
import { t } from "./text";
import type { Edit } from "./useDrawing";
import type { Run, Undo } from "./useUndo";

interface Props extends Pick<CanvasProps, "faceOf" | "culprits" | "locked"> {
  /** Missing until a text has been read. */
  board: CanvasView | undefined;
  /** What a tap does to its cell. */
  brush: Edit;
  /** The edits of the whole drawing that have a button. */
  wipes: ("clear" | "fill")[];
  undo: Undo;
  onEdit(edit: Edit, run?: Run): void;
  /** Stands beside Undo and Redo. */
  status?: ComponentChildren;
  /** Remarks and brushes, under the drawing. */
  children: ComponentChildren;
}

/** A drawing with its tools. */
export function Editor({ board, brush, wipes, undo, onEdit, status, children, ...canvas }: Props) {
  const tools = (
    <>
      <IconButton rapid icon="undo" label={gameText("undo")} disabled={!undo.canUndo} onClick={undo.undo} />
      <IconButton rapid icon="redo" label={gameText("redo")} disabled={!undo.canRedo} onClick={undo.redo} />
      {status}
    </>
  );
  if (!board) return undo.canUndo || undo.canRedo ? <div class="row editor-tools">{tools}</div> : null;

  return (
    <>
      <Canvas board={board} {...canvas} onPaint={(cell, stroke) => onEdit({ ...brush, cell }, stroke)}>
        {tools}
      </Canvas>
      {children}
      <div class="row editor-size">
        {(["width", "height"] as const).map((side) => (
          <label key={side}>
            {gameText(side)}
            <input
              type="number"
              required
              disabled={canvas.locked}
              min={1}
              max={side === "width" ? board.maxWidth : board.maxHeight}
              value={board[side]}
              onChange={({ currentTarget: input }) =>
                input.reportValidity() && onEdit({ edit: side, cells: String(input.valueAsNumber) })
              }
            />
          </label>
        ))}
        <div class="row">
          {wipes.map((edit) => (
            <Button key={edit} label={t(`editor.${edit}`)} disabled={canvas.locked} onClick={() => onEdit({ edit })} />
          ))}
        </div>
      </div>
    </>
  );
}
