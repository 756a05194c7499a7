import { useLayoutEffect, useRef } from "preact/hooks";
import { openDialogs } from "./openDialogs";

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

/** A field takes every key. So does a slider or a tick box, except Escape, for which it has no use. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || !target.matches("input, select, textarea")) return false;
  return key !== "Escape" || !target.matches("[type=range], [type=checkbox], [type=radio]");
}

/** Hears the keys that are meant for the game: not those for a dialog, a form's control or the browser. */
export function useGameKeys(handler: (event: KeyboardEvent) => void): void {
  useWindowEvent<KeyboardEvent>("keydown", (event) => {
    const forBrowser = event.ctrlKey || event.metaKey || event.altKey;
    if (!forBrowser && !isForControl(event) && openDialogs.peek() === 0) handler(event);
  });
}

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = `${title} · Tsume`;
  }, [title]);
}
