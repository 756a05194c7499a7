import { useEffect, useRef } from "preact/hooks";
import { useWindowEvent } from "../../shell/hooks";
import { route } from "../../shell/route";

/** Safari allows 100 changes of history in ten seconds. */
const SETTLE_MILLIS = 300;

/** Returns a long page to where it stood, after Back or a reload. */
export function useKeptScroll(): void {
  const visit = useRef({ route: route.peek(), scroll: history.state?.scroll, timer: 0 }).current;
  useEffect(() => void (visit.scroll && scrollTo(0, visit.scroll)), []);

  function keep() {
    const moved = route.peek() === visit.route && history.state?.scroll !== scrollY;
    if (moved) history.replaceState({ ...history.state, scroll: scrollY }, "");
  }

  useWindowEvent("scroll", () => {
    clearTimeout(visit.timer);
    visit.timer = setTimeout(keep, SETTLE_MILLIS);
  });
  useWindowEvent("click", ({ target }) => target instanceof Element && target.closest("a") && keep());
}
