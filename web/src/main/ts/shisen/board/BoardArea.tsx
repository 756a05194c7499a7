import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Box } from "./layout";
import { useRoom } from "./useRoom";

/** Fills the table, and tells the board inside how much room that is. */
export function BoardArea({ children }: { children(room: Box): ComponentChildren }) {
  const area = useRef<HTMLDivElement>(null);
  const room = useRoom(area);
  return (
    <div ref={area} class="board-area">
      {room && children(room)}
    </div>
  );
}
