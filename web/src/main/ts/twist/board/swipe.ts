import { useRef } from "preact/hooks";
import type { DiscsView, LayoutPoint } from "tsume-bridge";
import { puzzle, type Turn } from "../puzzle";
import { distance } from "./discs";

type Press = PointerEvent & { currentTarget: HTMLElement };

/** In the picture's units. A shorter drag is a tap. */
const SWIPE_LENGTH = 36;
/** The least share of a swipe that must run round the disc, one way, to say which way to turn. */
const LEAST_SLANT = 0.45;

const CLICK_ECHO_MILLIS = 700;

/** A full circle ends where it began, so it is the farthest point that tells. */
function isSwipe(path: LayoutPoint[]): boolean {
  return path.some((point) => distance(point, path[0] ?? point) >= SWIPE_LENGTH);
}

/** The disc nearest the middle of the whole path, turned the way that the path runs round it. */
function swipedTurn({ discs }: DiscsView, path: LayoutPoint[]): Turn | undefined {
  const strokes = path.map((to, index) => {
    const from = path[index - 1] ?? to;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    return { x: from.x + dx / 2, y: from.y + dy / 2, dx, dy, length: Math.hypot(dx, dy) };
  });
  const sum = (term: (stroke: (typeof strokes)[number]) => number) =>
    strokes.reduce((total, stroke) => total + term(stroke), 0);
  const whole = sum(({ length }) => length);
  const middle = { x: sum(({ x, length }) => x * length) / whole, y: sum(({ y, length }) => y * length) / whole };
  const disc = discs.reduce((a, b) => (distance(b, middle) < distance(a, middle) ? b : a));
  const clockwise = sum(
    ({ x, y, dx, dy }) => ((x - disc.x) * dy - (y - disc.y) * dx) / (distance({ x, y }, disc) || 1),
  );
  return puzzle().turns.find(({ ring, steps }) => ring === disc.name && (clockwise / whole) * steps > LEAST_SLANT);
}

/** Browsers fire no click while a second finger is down, so two-thumbed play has to follow the pointers. */
export function usePresses(figure: DiscsView, onTurn: (move: string) => void) {
  const presses = useRef(new Map<number, { path: LayoutPoint[]; move: string | undefined }>()).current;
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);

  function pointOf(event: Press): LayoutPoint {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const scale = (2 * figure.across) / width;
    return { x: (event.clientX - left) * scale - figure.across, y: (event.clientY - top) * scale - figure.down };
  }

  function onPointerDown(event: Press) {
    if (event.button !== 0) return;
    const move = (event.target as Element).closest<HTMLElement>("[data-move]")?.dataset.move;
    presses.set(event.pointerId, { path: [pointOf(event)], move });
    if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onPointerUp(event: Press) {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    releasedAt.current = event.timeStamp;
    const path = [...press.path, pointOf(event)];
    const move = isSwipe(path) ? swipedTurn(figure, path)?.move : press.move;
    if (move) onTurn(move);
  }

  function click(move: string, { detail, timeStamp }: MouseEvent) {
    if (detail === 0 || timeStamp - releasedAt.current > CLICK_ECHO_MILLIS) onTurn(move);
  }

  const onPointerMove = (event: Press) => presses.get(event.pointerId)?.path.push(pointOf(event));
  const onPointerCancel = (event: Press) => presses.delete(event.pointerId);
  return { pointers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel }, click };
}
