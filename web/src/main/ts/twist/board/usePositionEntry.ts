import { useMemo, useState } from "preact/hooks";
import type { ReaderNote, Tempo } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { announce } from "../../shell/announce";
import type { Changes, PageState } from "../../shell/pageState";
import { BLANK, cellsOf, puzzle, UNUSED } from "../puzzle";
import { spokenPiece } from "../speech";

/** The `moves` are a solution that a search found, for a puzzle without a table. */
export function trySolve(position: string, tempo?: Tempo, moves?: string) {
  return twist.trySend("twist-study", "solve", { ...tempo, position, moves });
}

/** A few different pieces on discs are placed one by one on an empty board. Any others change places in pairs. */
export function placesPieces(): boolean {
  const { discs, goal, pieces } = puzzle();
  const cells = cellsOf(goal);
  const standing = cells.filter((name) => name !== BLANK && name !== UNUSED);
  return discs !== null && cells.includes(BLANK) && standing.length === pieces.length;
}

function textOf(cells: string[]): string {
  return cells.join(puzzle().spaced ? " " : "");
}

/**
 * A position that is being tapped or typed in. It is kept as a whole `position`, or as what is `placed` or `typed` so
 * far.
 */
export function usePositionEntry(kept: Partial<PageState>, keep: (changes: Changes) => void, tempo?: Tempo) {
  const solution = useMemo(
    () => (kept.position === undefined ? undefined : trySolve(kept.position, tempo, kept.moves).view),
    [kept.position, kept.moves, tempo?.turn, tempo?.hop],
  );
  // Text that was read as a position stays in the field as it was typed, with what the reader said of it.
  const [read, setRead] = useState<{ text: string; notes: ReaderNote[]; position: string }>();
  const [lifted, setLifted] = useState<number>();
  const asTyped = read?.position === solution?.position ? read : undefined;
  const placing = placesPieces();
  const goal = cellsOf(puzzle().goal);
  const fresh = textOf(placing ? goal.map((name) => (name === UNUSED ? name : BLANK)) : goal);
  const begun = placing && cellsOf(kept.placed ?? "").length === goal.length ? kept.placed : undefined;
  const placed = solution?.position ?? begun ?? fresh;

  function enter(text: string, how: "placed" | "typed") {
    const entered = trySolve(text).view;
    setRead(entered && how === "typed" ? { text, notes: entered.notes, position: entered.position } : undefined);
    setLifted(undefined);
    const unfinished = entered || text === "" || (how === "placed" && text === fresh) ? undefined : text;
    keep({ position: entered?.position, placed: undefined, typed: undefined, [how]: unfinished });
  }

  const nextFor = (cells: string[]) => puzzle().pieces.find(({ name }) => !cells.includes(name))?.name;

  /** Places the next piece or lifts one. On a full board it starts afresh, which saves a runner a tap. */
  function place(cell: number) {
    const cells = cellsOf(solution ? fresh : placed);
    const piece = (cells[cell] === BLANK && nextFor(cells)) || BLANK;
    cells[cell] = piece;
    announce(spokenPiece(piece, cell));
    enter(textOf(cells), "placed");
  }

  function swap(cell: number, shown: string) {
    if (lifted === undefined || lifted === cell) return setLifted(lifted === undefined ? cell : undefined);
    const cells = cellsOf(shown);
    enter(textOf(cells.map((name, at) => cells[at === cell ? lifted : at === lifted ? cell : at] ?? name)), "placed");
  }

  return {
    solution,
    placing,
    placed,
    lifted,
    typed: asTyped?.text ?? solution?.position ?? kept.typed ?? "",
    notes: (asTyped ?? solution)?.notes,
    next: nextFor(cellsOf(placed)),
    clear: () => enter("", "typed"),
    type: (text: string) => enter(text, "typed"),
    tap: placing ? place : swap,
  };
}
