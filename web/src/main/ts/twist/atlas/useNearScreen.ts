import { useLayoutEffect, useRef, useState } from "preact/hooks";

const MARGIN = "250px";

/** Whether the element that gets `ref` is on or near the screen. It is not while `watched` is false. */
export function useNearScreen(watched: boolean) {
  const ref = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  useLayoutEffect(() => {
    if (!watched || !ref.current) return;
    const report = (seen: IntersectionObserverEntry[]) => setNear(seen.at(-1)?.isIntersecting ?? false);
    const observer = new IntersectionObserver(report, { rootMargin: MARGIN });
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [watched]);
  return { ref, near: watched && near };
}
