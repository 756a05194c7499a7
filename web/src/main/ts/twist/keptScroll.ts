import { useEffect, useRef } from "preact/hooks";
import { useWindowEvent } from "../shell/hooks";
import { route } from "../shell/route";

/** Safari allows 100 changes of history in ten seconds. */
const SETTLE_MILLIS = 300;

function keepScroll(): void {
  if (history.state?.scroll !== scrollY) history.replaceState({ ...history.state, scroll: scrollY }, "");
}

/** Returns a long page to where it stood, after Back or a reload, once it is `drawn`. */
export function useKeptScroll(drawn = true): void {
  const kept = useRef<number | undefined>(history.state?.scroll ?? 0);
  const timer = useRef<number>(undefined);
  const visit = useRef(route.peek());
  const keep = () => kept.current === undefined && route.peek() === visit.current && keepScroll();

  useEffect(() => {
    if (!drawn || kept.current === undefined) return;
    if (kept.current > 0) scrollTo(0, kept.current);
    kept.current = undefined;
  }, [drawn]);
  useWindowEvent("scroll", () => {
    clearTimeout(timer.current);
    timer.current = setTimeout(keep, SETTLE_MILLIS);
  });
  useWindowEvent("click", ({ target }) => target instanceof Element && target.closest("a") && keep());
}
