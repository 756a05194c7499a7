import { useLayoutEffect, useRef, useState } from "preact/hooks";

const MARGIN = "250px";

/** Whether the element that gets `ref` is on or near the screen. It is not while `watched` is false. */
export function useNearScreen(watched: boolean) {
  const ref = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  useLayoutEffect(() => {
    if (!watched || !ref.current) return;
    const observer = new IntersectionObserver((seen) => setNear(seen.at(-1)?.isIntersecting ?? false), {
      rootMargin: MARGIN,
    });
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [watched]);
  return { ref, near: watched && near };
}
