import type { GameEvent } from "tsume-bridge";
import { reducedMotion } from "../../shell/settings";
import { tileElement } from "./useCursor";

const SHAKE = [0, -9, 8, -6, 4, 0].map((percent) => ({ translate: `${percent}% 0` }));

/** Moves only the tiles' pictures. Their buttons are in their final places at once, so no tap waits or goes astray. */
export function animate(board: HTMLElement | null, event: GameEvent, tileHeight: number): void {
  if (reducedMotion.peek()) return;
  const art = (cell: string) => tileElement(board, cell)?.firstElementChild;
  if (event.type === "removed") {
    for (const [cell, rows = 0] of Object.entries(event.falls)) {
      art(cell)?.animate({ translate: [`0 ${-rows * tileHeight}px`, "0 0"] }, { duration: 170, easing: "ease-in" });
    }
  } else if (event.type === "too-many-bends" || event.type === "walled-in") {
    for (const cell of event.cells) art(cell)?.animate(SHAKE, 320);
  } else if (event.type === "hinted") {
    for (const cell of event.cells) art(cell)?.animate({ scale: [1, 1.16, 1] }, { duration: 380, iterations: 3 });
  } else if (event.type === "shuffled") {
    board?.animate({ opacity: [0.2, 1] }, 300);
  }
}
