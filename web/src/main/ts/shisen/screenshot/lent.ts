import { send } from "../../bridge/send";
import { readQuery, writeQuery } from "../../shell/query";

/** A draft that says which board borrows its tiles from the kept screenshot. */
const NAME = "screenshot-tiles";

export interface Lent {
  shot?: string;
  /** As in the address of that board's game. */
  tiles?: string;
  /** A query that gives each face's box. */
  boxes?: string;
}

export function lent(): Lent {
  return readQuery(send("draft", "show", { name: NAME }).text);
}

export function lend(loan: Lent): void {
  send("draft", "keep", { name: NAME, text: writeQuery(loan) });
}
