import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { send } from "../../bridge/send";
import { Picture } from "../board/Picture";
import type { Solved } from "../figure";

/** The positions at one distance, by symmetry class. */
export interface Cases {
  depth: number;
  cases: string[][];
}

const NEAR_SCREEN = "900px";

/** One case in each of its orientations. A lazy one draws only while it is near the screen. */
export function Diagrams({ positions, lazy }: { positions: string[]; lazy?: boolean }) {
  const row = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(!lazy);
  useLayoutEffect(() => {
    if (!lazy || !row.current) return;
    const observer = new IntersectionObserver((seen) => setNear(seen.at(-1)?.isIntersecting ?? false), {
      rootMargin: NEAR_SCREEN,
    });
    observer.observe(row.current);
    return () => observer.disconnect();
  }, [lazy]);
  const diagrams = useMemo(
    () =>
      near ? send<{ diagrams: Solved[] }>("utsuro-study", "diagrams", { positions: positions.join() }).diagrams : [],
    [near, positions],
  );
  return (
    <div ref={row} class="ut-diagrams">
      {positions.map((position, index) => {
        const diagram = diagrams[index];
        return (
          <a
            key={position}
            href={`#/utsuro/solve?position=${position}`}
            data-position={position}
            aria-label={diagram ? undefined : position}
          >
            {diagram && <Picture position={position} arrows={diagram.arrows} />}
            {diagram && <span>{diagram.moves.join(" ")}</span>}
          </a>
        );
      })}
    </div>
  );
}
