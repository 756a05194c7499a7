import { useLayoutEffect, useRef } from "preact/hooks";
import { openDialogs } from "./openDialogs";

/** One function for the component's life, which calls that of the latest render. As a prop it causes no render. */
export function useLatest<Args extends unknown[], Result>(call: (...args: Args) => Result): (...args: Args) => Result {
  const latest = useRef(call);
  latest.current = call;
  return useRef((...args: Args) => latest.current(...args)).current;
}

/** Listens on the window, which also hears the document's events, with the handler of the latest render. */
export function useWindowEvent<E extends Event = Event>(type: string, handler: (event: E) => void): void {
  const listener = useLatest((event: Event) => handler(event as E));
  useLayoutEffect(() => {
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
