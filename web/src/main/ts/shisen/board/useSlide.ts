import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent } from "tsume-bridge";
import type { Layout } from "./layout";
import { slideIn } from "./motion";
import { tileElement } from "./useCursor";

/** Animates the tiles that an event moved. Only the next slide cuts one short, so a quick tap does not. */
export function useSlide(board: RefObject<HTMLElement | null>, layout: Layout, event: GameEvent): void {
  const end = useRef<() => void>(undefined);
  useLayoutEffect(() => {
    if (!("slides" in event)) return;
    end.current?.();
    end.current = slideIn(event.slides, layout, (cell) => tileElement(board.current, cell)?.firstElementChild);
  }, [event]);
}
