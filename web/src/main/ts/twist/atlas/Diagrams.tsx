import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Diagram } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { Picture } from "../board/Picture";
import { play } from "../course/PlayerDialog";
import { pageAddress } from "../puzzle";
import { mateIn, t } from "../text";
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
        <DiagramLink key={position} position={position} diagram={diagrams[index]}>
          {index < drawn && contents[index]}
        </DiagramLink>
      ))}
    </div>
  );
}

interface LinkProps {
  position: string;
  diagram: Diagram | undefined;
  children: ComponentChildren;
}

/** A tap plays the diagram, and a new tab gets the solver. Until it is drawn, it is named by its position. */
export function DiagramLink({ position, diagram, children }: LinkProps) {
  const href = pageAddress("solve", { position });
  function playOnTap(event: MouseEvent) {
    if (!diagram?.moves.length || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    play({ title: mateIn(diagram.moves.length), diagram, link: { label: t("tab.solve"), href } });
  }
  return (
    <a href={href} data-position={position} aria-label={children ? undefined : position} onClick={playOnTap}>
      {children}
    </a>
  );
}
