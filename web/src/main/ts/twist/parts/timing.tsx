import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Calls `then` after a wait, if there is one. The wait starts again when it or any of the `inputs` changes. */
export function useTimeout(millis: number | false, then: () => void, inputs: unknown[]): void {
  useEffect(() => {
    if (millis === false) return;
    const timer = setTimeout(then, millis);
    return () => clearTimeout(timer);
  }, [millis, ...inputs]);
}

/** For what reads the history. A long one takes a moment, and the page need not wait for it. */
export function AfterPaint({ children }: { children: ComponentChildren }) {
  const [painted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  return painted && children;
}
