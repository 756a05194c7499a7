import { translator } from "../shell/language";
import messages from "./messages.json";
import { BLANK, type Puzzle, type Turn, UNUSED } from "./puzzle";

export const t = translator(messages);

export function spokenCell({ width }: Puzzle, cell: number, name: string): string {
  const column = String.fromCharCode("A".charCodeAt(0) + (cell % width));
  return `${column}${Math.floor(cell / width) + 1}: ${name === BLANK ? t("blank") : name}`;
}

export function spokenCells(puzzle: Puzzle, cells: string[]): string {
  return cells
    .flatMap((name, cell) => (name === UNUSED || name === BLANK ? [] : spokenCell(puzzle, cell, name)))
    .join(", ");
}

export function spokenTurn({ move, ring, steps }: Turn): string {
  return `${move}: ${t(steps > 0 ? "clockwise" : "anticlockwise", { ring, n: Math.abs(steps) })}`;
}
