import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ReadBoard } from "tsume-bridge";
import { Button } from "../../shell/Button";
import { IconButton } from "../../shell/Icon";
import { t as gameText } from "../text";
import { Canvas } from "./Canvas";
import { ERASER, Palette } from "./Palette";
import { t } from "./text";
import type { Edit } from "./useDrawing";
import type { Undo } from "./useUndo";

interface Props {
  /** Missing until a text has been read. */
  board: ReadBoard | undefined;
  culprits: number[] | undefined;
  /** The board is not the text's, so an edit of it would replace what was typed. */
  locked: boolean;
  undo: Undo;
  onEdit(edit: Edit): void;
  /** Remarks, under the drawing. */
  children: ComponentChildren;
}

/** Draws a board with a pointer. The text field beside it does the same for the keyboard. */
export function Editor({ board, culprits, locked, undo, onEdit, children }: Props) {
  const [picked, setPicked] = useState<string>();
  const undoButtons = (
    <>
      <IconButton rapid icon="undo" label={gameText("undo")} disabled={!undo.canUndo} onClick={undo.undo} />
      <IconButton rapid icon="redo" label={gameText("redo")} disabled={!undo.canRedo} onClick={undo.redo} />
    </>
  );
  if (!board) return undo.canUndo || undo.canRedo ? <div class="row editor-tools">{undoButtons}</div> : null;

  const brushes = [...board.palette.names, ERASER];
  const brush = brushes.find((name) => name === picked) ?? brushes[0] ?? ERASER;
  return (
    <>
      <Canvas
        board={board}
        culprits={culprits}
        locked={locked}
        onTap={(cell) => onEdit({ edit: "paint", cell, name: brush })}
      >
        {undoButtons}
      </Canvas>
      {children}
      <Palette palette={board.palette} groups={board.groups} brush={brush} disabled={locked} onPick={setPicked} />
      <div class="row editor-size">
        {(["width", "height"] as const).map((side) => (
          <label key={side}>
            {gameText(side)}
            <input
              type="number"
              required
              disabled={locked}
              min={1}
              max={side === "width" ? board.maxWidth : board.maxHeight}
              value={board[side]}
              onChange={({ currentTarget: input }) =>
                input.reportValidity() && onEdit({ edit: side, cells: String(input.valueAsNumber) })
              }
            />
          </label>
        ))}
        <Button label={t("editor.clear")} disabled={locked} onClick={() => onEdit({ edit: "clear" })} />
      </div>
    </>
  );
}
