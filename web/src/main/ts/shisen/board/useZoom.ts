import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "tsume-bridge";
import { type Layout, zoomed } from "./layout";
import type { Placed } from "./placed";
import { sightOf } from "./sight";
import { useMousePan } from "./useMousePan";

const SMALL_TILE_PIXELS = 32;
const ZOOMED_TILE_PIXELS = 56;
const PINCH_PIXELS = 12;

export function hasSmallTiles(whole: Layout): boolean {
  return whole.tileWidth < SMALL_TILE_PIXELS;
}

function spread({ touches }: TouchEvent): { gap: number; middle: Point } | undefined {
  const [a, b] = touches;
  if (!a || !b) return undefined;
  const middle: Point = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
  return { gap: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), middle };
}

interface Options {
  zoomable: boolean;
  /** The scale to open at, if not the whole board. */
  firstScale?: number;
  /** The tiles that the player is being shown, the most important first. */
  sought: Placed[];
  /** The view pans to the sought tiles whenever this takes a new value other than undefined. */
  cue: unknown;
  /** Told that a press has become a pinch or a drag, and so is no tap. */
  onGesture?(): void;
}

export type Zoom = ReturnType<typeof useZoom>;

/** Zooms a board inside a `Viewport`, whose own scrolling is the panning. */
export function useZoom(whole: Layout, { zoomable, firstScale = 1, sought, cue, onGesture }: Options) {
  const frame = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState(firstScale);
  const most = zoomable ? ZOOMED_TILE_PIXELS / whole.tileWidth : 1;
  const scale = Math.min(wanted, most);
  const layout = zoomed(whole, scale);
  const pinch = useRef<{ gap: number; scale: number }>(undefined);
  /** A point of the window, and the share of the board that must stay under it. */
  const anchor = useRef<{ at: Point; share: Point; keepsSought: boolean }>(undefined);
  const panning = useMousePan(() => onGesture?.());
  const boardBox = () => frame.current?.querySelector(".board")?.getBoundingClientRect();
  const sight = () => frame.current && sightOf(frame.current, layout);

  function zoomTo(next: number, around?: Point) {
    const room = frame.current?.getBoundingClientRect();
    const board = boardBox();
    const limited = Math.min(Math.max(next, 1), most);
    if (!room || !board || limited === scale) return;
    const at = around ?? [room.x + room.width / 2, room.y + room.height / 2];
    const share: Point = [(at[0] - board.x) / board.width, (at[1] - board.y) / board.height];
    anchor.current = { at, share, keepsSought: !around && sought.some((tile) => sight()?.shows(tile)) };
    setWanted(limited);
  }

  useLayoutEffect(() => {
    const board = anchor.current && boardBox();
    if (!anchor.current || !board) return;
    const { at, share, keepsSought } = anchor.current;
    anchor.current = undefined;
    frame.current?.scrollBy(board.x + share[0] * board.width - at[0], board.y + share[1] * board.height - at[1]);
    if (keepsSought) sight()?.reveal(sought);
  }, [scale]);

  useLayoutEffect(() => {
    if (scale > 1 && cue !== undefined) sight()?.reveal(sought);
  }, [cue, whole.turned, whole.tileWidth]);

  const pinching = {
    onTouchStart(event: TouchEvent) {
      const fingers = spread(event);
      pinch.current = fingers && { gap: fingers.gap, scale };
    },
    onTouchMove(event: TouchEvent) {
      const fingers = spread(event);
      if (!fingers || !pinch.current) return;
      if (event.cancelable) event.preventDefault();
      if (Math.abs(fingers.gap - pinch.current.gap) > PINCH_PIXELS) onGesture?.();
      zoomTo((pinch.current.scale * fingers.gap) / pinch.current.gap, fingers.middle);
    },
  };

  const handlers = { ...(zoomable && pinching), ...(scale > 1 && panning) };
  return { frame, layout, scale, most, sought, sight, zoomTo, handlers };
}
