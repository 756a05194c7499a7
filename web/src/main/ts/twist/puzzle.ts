import { signal } from "@preact/signals";
import type { ModeId, PageLink, PictureView, PuzzleView, PuzzleViewTurnView } from "tsume-bridge";
import { type Changes, type PageState, useDraft, usePageState } from "../shell/pageState";
import { writeQuery } from "../shell/query";

export type Turn = PuzzleViewTurnView;

/** How an address names a puzzle: by its definition or a ready-made name. The usual puzzle needs none. */
export type Source = { puzzle: string; metric: string };

export const BLANK = ".";
export const UNUSED = "x";
export const EDITOR = "#/utsuro/custom";

/** Set only while none of a puzzle's pages is drawn. */
export const opened = signal<{ puzzle: PuzzleView; source: Source | undefined }>();

/** The open puzzle. Nothing may keep it beyond a page. */
export function puzzle(): PuzzleView {
  if (!opened.value) throw new Error("No puzzle is open");
  return opened.value.puzzle;
}

/** Whether the address names the open puzzle. */
export function isNamed(): boolean {
  return opened.value?.source !== undefined;
}

export function offers(mode: ModeId): boolean {
  return puzzle().modes.includes(mode);
}

/** Parameters, of which any that are undefined are left out, or else text that is already encoded. */
export type Query = string | Changes;

/** Commas stay as they are, so that a list can be read in the address. */
export function queryOf(query: Query): string {
  return typeof query === "string" ? query : writeQuery(query).replaceAll("%2C", ",");
}

export function addressOf(source: Source | undefined, page: string, query: Query = ""): string {
  const encoded = [query, source ?? ""].map(queryOf);
  const path = source ? `${EDITOR}/${page || "modes"}` : `#/utsuro${page && `/${page}`}`;
  return [path, encoded.filter(Boolean).join("&")].filter(Boolean).join("?");
}

/** The address of one of the open puzzle's pages. The modes page is "". */
export function pageAddress(page: string, query?: Query): string {
  return addressOf(opened.value?.source, page, query);
}

export function linkAddress({ mode, options }: PageLink): string {
  return pageAddress(mode, options);
}

/** The state of one of the open puzzle's pages, which is kept apart from another puzzle's. */
export function usePuzzlePage(page: string, params: PageState) {
  return usePageState({ name: `${puzzle().identity}/${page}`, params, address: (query) => pageAddress(page, query) });
}

/** A draft that is kept apart from another puzzle's. */
export function usePuzzleDraft(name: string) {
  return useDraft(`${puzzle().identity}/${name}`);
}

/** Every distance at which there is something to solve. */
export function depths(): number[] {
  return [...puzzle().counts.keys()].slice(1);
}

export function turnOf(move: string): Turn {
  const turn = puzzle().turns.find((known) => known.move === move);
  if (!turn) throw new Error(`No such move: ${move}`);
  return turn;
}

export function wayOf({ steps }: Turn) {
  return steps > 0 ? "clockwise" : "anticlockwise";
}

export function pieceOf(name: string | undefined, { pieces }: PictureView = puzzle()) {
  return pieces.find((known) => known.name === name);
}

/** The name on each cell. */
export function cellsOf(position: string, { spaced }: PictureView = puzzle()): string[] {
  return spaced ? position.split(/[ /]/) : [...position];
}

/** The cells that hold a piece or a blank. */
export function slotsOf(picture: PictureView = puzzle()): number[] {
  return cellsOf(picture.goal, picture).flatMap((name, cell) => (name === UNUSED ? [] : cell));
}
