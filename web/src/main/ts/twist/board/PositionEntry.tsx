import { useMemo, useState } from "preact/hooks";
import type { ReaderNote, DiscsViewSlot as Slot, StudyScreenRoute } from "tsume-bridge";
import { type Params, twist } from "../../bridge/twist";
import { announce } from "../../shell/announce";
import type { Changes, PageState } from "../../shell/pageState";
import { ReaderNotes } from "../../shell/ReaderNotes";
import { describeProblem } from "../../shell/text";
import { BLANK, puzzle } from "../puzzle";
import { pieceName, spokenCell, spokenPiece, t } from "../text";
import { over } from "./discs";
import { PieceIcon } from "./marks";
import { RowsField } from "./RowsField";

export type Solution = StudyScreenRoute;

const figure = puzzle().discs ?? { reach: 0, pieceRadius: 0, slots: [], discs: [], pieces: [] };
const EMPTY = [...puzzle().goal]
  .map((cell) => (figure.pieces.some(({ piece }) => piece === cell) ? BLANK : cell))
  .join("");
const TAP_SIZE = 100;
/** The top and bottom rows may leave out their corners. */
const ROWS = { cells: [2, 4], count: 4 };

export function trySolve(position: string, tempo: Params = {}) {
  return twist.trySend("twist-study", "solve", { ...tempo, position });
}

/**
 * A position that is being tapped or typed in. It is kept as a whole `position`, or as what is `placed` or `typed` so
 * far.
 */
export function usePositionEntry(kept: PageState, keep: (changes: Changes) => void, tempo?: Params) {
  const solution = useMemo(
    () => (kept.position === undefined ? undefined : trySolve(kept.position, tempo).view),
    [kept.position, JSON.stringify(tempo)],
  );
  // Text that was read as a position stays in the field as it was typed, with what the reader said of it.
  const [read, setRead] = useState<{ text: string; notes: ReaderNote[]; position: string }>();
  const asTyped = read?.position === solution?.position ? read : undefined;
  const placed = solution?.position ?? (kept.placed?.length === EMPTY.length ? kept.placed : EMPTY);

  function enter(text: string, how: "placed" | "typed") {
    const entered = trySolve(text).view;
    setRead(entered && how === "typed" ? { text, notes: entered.notes, position: entered.position } : undefined);
    const unfinished = entered || text === "" || (how === "placed" && text === EMPTY) ? undefined : text;
    keep({ position: entered?.position, placed: undefined, typed: undefined, [how]: unfinished });
  }

  const nextFor = (position: string) => figure.pieces.find(({ piece }) => !position.includes(piece));

  return {
    solution,
    placed,
    typed: asTyped?.text ?? solution?.position ?? kept.typed ?? "",
    notes: (asTyped ?? solution)?.notes,
    next: nextFor(placed),
    clear: () => enter(EMPTY, "placed"),
    type: (text: string) => enter(text, "typed"),
    /** Places the next piece or lifts one. On a full board it starts afresh, which saves a runner a tap. */
    tap(slot: Slot) {
      const cells = [...(solution ? EMPTY : placed)];
      const next = cells[slot.cell] === BLANK ? nextFor(cells.join("")) : undefined;
      cells[slot.cell] = next?.piece ?? BLANK;
      announce(spokenPiece(next?.piece ?? BLANK, slot.cell));
      enter(cells.join(""), "placed");
    },
  };
}

type Entry = ReturnType<typeof usePositionEntry>;

export function SlotButtons({ entry }: { entry: Entry }) {
  const inReadingOrder = [...figure.slots].sort((a, b) => a.y - b.y || a.x - b.x);
  return (
    <fieldset class="ut-slots" aria-label={t("slots")}>
      {inReadingOrder.map((slot) => (
        <button
          key={slot.cell}
          type="button"
          style={over(figure, slot.x - TAP_SIZE / 2, slot.y - TAP_SIZE / 2, TAP_SIZE, TAP_SIZE)}
          data-slot={slot.cell}
          aria-label={spokenCell(slot.cell)}
          onClick={() => entry.tap(slot)}
        />
      ))}
    </fieldset>
  );
}

export function PieceTray({ entry: { next, placed } }: { entry: Entry }) {
  return (
    <p class="ut-tray">
      {figure.pieces.map((look) => (
        <span key={look.piece} data-state={look === next ? "next" : placed.includes(look.piece) ? "placed" : "waiting"}>
          <PieceIcon piece={look.piece} />
        </span>
      ))}
      <strong>{next ? t("tapFor", { piece: pieceName(next.piece) }) : t("tapAfresh")}</strong>
    </p>
  );
}

export function PositionField({ entry }: { entry: Entry }) {
  const [submitted, setSubmitted] = useState<string>();
  // Nobody wants to hear that a position is too short while they are still typing it.
  const complete = entry.typed === submitted || entry.typed.replace(/\s/g, "").length >= puzzle().goal.length;
  const problem = complete && entry.typed && !entry.solution ? trySolve(entry.typed).problem : undefined;
  return (
    <div class="ut-field">
      <RowsField
        value={entry.typed}
        example={puzzle().waypoint ?? puzzle().goal}
        invalid={problem !== undefined}
        rows={ROWS}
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
