import { useState } from "preact/hooks";
import { ReaderNotes } from "../../shell/ReaderNotes";
import { describeProblem } from "../../shell/text";
import { cellsOf, puzzle, slotsOf } from "../puzzle";
import { pieceName, spokenCell, spokenPiece, t } from "../text";
import { PieceIcon } from "./marks";
import { RowsField } from "./RowsField";
import { slotPlaces } from "./slotPlaces";
import { trySolve, usePositionEntry } from "./usePositionEntry";

export { usePositionEntry };

type Entry = ReturnType<typeof usePositionEntry>;

/** Lies over a picture of the `shown` position. */
export function SlotButtons({ entry, shown = entry.placed }: { entry: Entry; shown?: string }) {
  const cells = cellsOf(shown);
  return (
    <fieldset class="ut-slots" aria-label={t(entry.placing ? "slots" : "swap")}>
      {slotPlaces().map(({ cell, style }) => (
        <button
          key={cell}
          type="button"
          style={style}
          data-slot={cell}
          aria-label={entry.placing ? spokenCell(cell) : spokenPiece(cells[cell] ?? "", cell)}
          aria-pressed={entry.placing ? undefined : cell === entry.lifted}
          onClick={() => entry.tap(cell, shown)}
        />
      ))}
    </fieldset>
  );
}

export function PieceTray({ entry: { placing, next, placed } }: { entry: Entry }) {
  const stateOf = (name: string) => (name === next ? "next" : cellsOf(placed).includes(name) ? "placed" : "waiting");
  return (
    <p class="ut-tray">
      {placing &&
        puzzle().pieces.map(({ name }) => (
          <span key={name} data-state={stateOf(name)}>
            <PieceIcon name={name} />
          </span>
        ))}
      <strong>{next ? t("tapFor", { piece: pieceName(next) }) : t(placing ? "tapAfresh" : "swap")}</strong>
    </p>
  );
}

function cellCount(text: string): number {
  return puzzle().spaced ? text.split(/[\s/,]+/).filter(Boolean).length : [...text.replace(/\s/g, "")].length;
}

/** A row may leave out its unused cells. */
function isWholeRow(line: string, row: number): boolean {
  const { width } = puzzle();
  return [width, slotsOf().filter((cell) => Math.floor(cell / width) === row).length].includes(cellCount(line));
}

export function PositionField({ entry }: { entry: Entry }) {
  const { width, height, waypoint, goal } = puzzle();
  const [submitted, setSubmitted] = useState<string>();
  // Nobody wants to hear that a position is too short while they are still typing it.
  const complete = entry.typed === submitted || cellCount(entry.typed) >= width * height;
  const problem = complete && entry.typed && !entry.solution ? trySolve(entry.typed).problem : undefined;
  return (
    <div class="ut-field">
      <RowsField
        value={entry.typed}
        example={waypoint ?? goal}
        invalid={problem !== undefined}
        rows={height}
        isWholeRow={isWholeRow}
        onInput={entry.type}
        onSubmit={setSubmitted}
      />
      <button type="button" class="button" onClick={entry.clear}>
        {t("clear")}
      </button>
      <p role="alert">{problem && describeProblem(problem)}</p>
      <ReaderNotes notes={entry.notes} />
    </div>
  );
}
