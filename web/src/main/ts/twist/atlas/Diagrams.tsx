import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { twist } from "../../bridge/twist";
import { Picture } from "../board/Picture";
import { pageAddress } from "../puzzle";
import { useNearScreen } from "./useNearScreen";

interface Props {
  positions: string[];
  /** In a long list, a `far` case draws nothing, and a `watched` one draws while it is near the screen. */
  drawing?: "always" | "watched" | "far";
}

/** One case in each of its orientations. */
export function Diagrams({ positions, drawing = "always" }: Props) {
  const row = useNearScreen(drawing === "watched");
  const lazy = drawing !== "always";
  const near = row.near || !lazy;
  const diagrams = useMemo(
    () => (near ? twist.send("twist-atlas", "diagrams", { positions: positions.join() }).diagrams : []),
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
        <Picture key="picture" position={position} arrows={arrows} marked={moves} />,
        <span key="moves">{moves.join(" ")}</span>,
      ]),
    [diagrams],
  );
  return (
    <div ref={row.ref} class="ut-tiles ut-targets ut-diagrams">
      {positions.map((position, index) => (
        <DiagramLink key={position} position={position}>
          {index < drawn && contents[index]}
        </DiagramLink>
      ))}
    </div>
  );
}

/** Opens the solver. Until it has a diagram, it is named by its position. */
export function DiagramLink({ position, children }: { position: string; children: ComponentChildren }) {
  return (
    <a href={pageAddress("solve", { position })} data-position={position} aria-label={children ? undefined : position}>
      {children}
    </a>
  );
}
