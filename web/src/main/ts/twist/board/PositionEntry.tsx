import "./controls.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shell/Button";
import { describeProblem } from "../../shell/text";
import { Field } from "../parts/inputs";
import { cellsOf, puzzle, slotsOf } from "../puzzle";
import { pieceName, spokenCell, spokenPiece } from "../speech";
import { t } from "../text";
import { slotPlaces } from "./discs";
import { PieceIcon } from "./marks";
import { trySolve, type usePositionEntry } from "./usePositionEntry";

type Entry = ReturnType<typeof usePositionEntry>;

/** Lies over a picture of the `shown` position. */
export function SlotButtons({ entry, shown = entry.placed }: { entry: Entry; shown?: string }) {
  const cells = cellsOf(shown);
  return (
    <fieldset class="ut-overlay ut-slots" aria-label={t(entry.placing ? "slots" : "swap")}>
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
    <p class="ut-line ut-tray">
      {placing && puzzle().pieces.map(({ name }) => <PieceIcon key={name} name={name} state={stateOf(name)} />)}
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

/** Takes a position on one line or several. A plain input would run pasted lines together. */
export function PositionField({ entry, children }: { entry: Entry; children?: ComponentChildren }) {
  const { width, height, waypoint, goal } = puzzle();
  const [submitted, setSubmitted] = useState<string>();
  // Nobody wants to hear that a position is too short while they are still typing it.
  const complete = entry.typed === submitted || cellCount(entry.typed) >= width * height;
  const problem = complete && entry.typed && !entry.solution ? trySolve(entry.typed).problem : undefined;
  const lines = entry.typed.split("\n");

  /** Enter after a whole row starts the next one. */
  function submitOnEnter(event: KeyboardEvent) {
    const rowFollows = lines.length < height && isWholeRow(lines.at(-1) ?? "", lines.length - 1);
    if (event.key !== "Enter" || event.isComposing || event.shiftKey || rowFollows) return;
    event.preventDefault();
    setSubmitted(entry.typed);
  }

  return (
    <Field
      label={t("typePosition")}
      lang="en"
      rows={Math.min(lines.length, height)}
      placeholder={waypoint ?? goal}
      value={entry.typed}
      fault={problem && describeProblem(problem)}
      notes={entry.notes}
      onText={entry.type}
      onChange={({ currentTarget }) => setSubmitted(currentTarget.value)}
      onKeyDown={submitOnEnter}
    >
      <Button label={t("clear")} onClick={entry.clear} />
      {children}
    </Field>
  );
}
