import type { GameEvent, Point } from "tsume-bridge";
import { reducedMotion } from "../../shell/settings";
import type { Layout } from "./layout";
import { tileElement } from "./useCursor";

const SHAKE = [0, -9, 8, -6, 4, 0].map((percent) => ({ translate: `${percent}% 0` }));
/** Short enough for the tiles to have settled before a quick player's next tap. */
const SLIDE = { duration: 120, easing: "cubic-bezier(0.4, 0, 0.5, 1)" };

/** How many columns and rows each tile slid, by the cell where it stopped. */
export type Slides = Partial<Record<string, Point>>;

/** Returns what ends the slide. Its tiles stay raised until then, since lowering them lays the board out again. */
export function slideIn(slides: Slides, layout: Layout, artOf: (cell: string) => Element | null | undefined) {
  const running = Object.entries(reducedMotion.peek() ? {} : slides).map(([cell, [columns, rows] = [0, 0]]) => {
    const from = `translate(${-columns * layout.tileWidth}px, ${-rows * layout.tileHeight}px)`;
    const art = artOf(cell);
    art?.parentElement?.setAttribute("data-slid", "");
    return { tile: art?.parentElement, animation: art?.animate({ transform: [from, "none"] }, SLIDE) };
  });
  return () => {
    for (const { tile, animation } of running) {
      animation?.cancel();
      tile?.removeAttribute("data-slid");
    }
  };
}

export function isFailedLink(event: GameEvent) {
  return event.type === "too-many-bends" || event.type === "walled-in" || event.type === "border-closed";
}

/** Moves only the tiles' pictures. Their buttons are in their final places at once, so no tap waits or goes astray. */
export function animate(board: HTMLElement | null, event: GameEvent): void {
  if (reducedMotion.peek()) return;
  const art = (cell: string) => tileElement(board, cell)?.firstElementChild;
  if (isFailedLink(event)) {
    for (const cell of event.cells) art(cell)?.animate(SHAKE, 320);
  } else if (event.type === "hinted") {
    for (const cell of event.cells) art(cell)?.animate({ scale: [1, 1.16, 1] }, { duration: 380, iterations: 3 });
  } else if (event.type === "shuffled") {
    board?.animate({ opacity: [0.2, 1] }, 300);
  }
}
