import type { LayoutPoint } from "tsume-bridge";
import messages from "./messages.json";
import { BLANK, cellsOf, puzzle, turnOf, wayOf } from "./puzzle";
import { t } from "./text";

/** The words that the messages have for a part of a puzzle that is drawn as discs. */
export function wordsFor(key: string): string | undefined {
  return puzzle().discs && key in messages ? t(key as keyof typeof messages) : undefined;
}

export function pieceName(piece: string): string {
  return piece === BLANK ? t("emptySlot") : (wordsFor(`piece.${piece}`) ?? piece);
}

export function spokenMove(move: string): string {
  const turn = turnOf(move);
  const disc = wordsFor(`disc.${turn.ring}`);
  const n = Math.abs(turn.steps);
  if (disc && n === 1) return t(`spoken.${wayOf(turn)}`, { disc });
  return `${move}: ${t(`spoken.steps.${wayOf(turn)}`, { ring: disc ?? turn.ring, n })}`;
}

export function spokenMoves(moves: string[]): string {
  return moves.map(spokenMove).join(", ");
}

function side(slot: LayoutPoint, centre: LayoutPoint): string {
  if (slot.x === centre.x) return t(slot.y < centre.y ? "side.top" : "side.bottom");
  return t(slot.x < centre.x ? "side.left" : "side.right");
}

/** By its place on a disc that has a name in words, or else as a definition names it. */
export function spokenCell(cell: number): string {
  const { discs: figure, width } = puzzle();
  const slot = figure?.slots.find((known) => known.cell === cell);
  const [disc, another] = figure?.discs.filter(({ cells }) => cells.includes(cell)) ?? [];
  const name = disc && wordsFor(`disc.${disc.name}`);
  const column = String.fromCharCode("A".charCodeAt(0) + (cell % width));
  if (!slot || !name) return `${column}${Math.floor(cell / width) + 1}`;
  if (another) return t("slot.centre", { side: side(slot, { x: 0, y: 0 }) });
  return t("slot.rim", { disc: name, side: side(slot, disc) });
}

export function spokenPiece(piece: string, cell: number): string {
  const words = { piece: pieceName(piece), slot: spokenCell(cell) };
  return puzzle().discs ? t("spoken.piece", words) : `${words.slot}: ${words.piece}`;
}

/** Discs are read piece by piece, and a grid cell by cell. */
export function spokenPosition(position: string): string {
  const { discs, pieces } = puzzle();
  const cells = cellsOf(position);
  const names = pieces.map(({ name }) => name);
  const read = (wanted: string[]) =>
    cells.flatMap((name, cell) => (wanted.includes(name) ? spokenPiece(name, cell) : []));
  return discs ? names.flatMap((name) => read([name])).join(" ") : read(names).join(", ");
}
