import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { send } from "../../bridge/send";
import { Picture } from "../board/Picture";
import type { Solved } from "../figure";

/** The positions at one distance, by symmetry class. */
export interface Cases {
  depth: number;
  cases: string[][];
}

const NEAR_SCREEN = "600px";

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
  // A whole case in one frame would make a phone's scrolling stutter.
  const [drawn, setDrawn] = useState(lazy ? 0 : positions.length);
  useLayoutEffect(() => {
    if (drawn === diagrams.length) return;
    const frame = requestAnimationFrame(() => setDrawn(Math.min(drawn + 1, diagrams.length)));
    return () => cancelAnimationFrame(frame);
  }, [drawn, diagrams]);
  const contents = useMemo(
    () =>
      diagrams.map(({ position, arrows, moves }) => [
        <Picture key="picture" position={position} arrows={arrows} />,
        <span key="moves">{moves.join(" ")}</span>,
      ]),
    [diagrams],
  );
  return (
    <div ref={row} class={lazy ? "ut-diagrams ut-lazy" : "ut-diagrams"} style={{ "--ut-count": positions.length }}>
      {positions.map((position, index) => {
        const diagram = index < drawn ? contents[index] : undefined;
        return (
          <a
            key={position}
            href={`#/utsuro/solve?position=${position}`}
            data-position={position}
            aria-label={diagram ? undefined : position}
          >
            {diagram}
          </a>
        );
      })}
    </div>
  );
}
