import { useLayoutEffect, useRef } from "preact/hooks";
import { openDialogs } from "./Dialog";

/** Listens on the window, which also hears the document's events, with the handler of the latest render. */
export function useWindowEvent<E extends Event = Event>(type: string, handler: (event: E) => void): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: Event) => latest.current(event as E);
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, [type]);
}

/** Hears the keys that are meant for the game: not those for a dialog, a text field or the browser. */
export function useGameKeys(handler: (event: KeyboardEvent) => void): void {
  useWindowEvent<KeyboardEvent>("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (!typing && !event.ctrlKey && !event.metaKey && !event.altKey && openDialogs.peek() === 0) handler(event);
  });
}

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = `${title} · Tsume`;
  }, [title]);
}
