import { useRef } from "preact/hooks";
import { figure, over, TURNS, type Turn } from "../figure";
import { spokenMove, t } from "../text";
import { ArrowIcon } from "./Picture";

/** In the picture's units. A shorter drag is a tap. */
const SWIPE_LENGTH = 36;
/** The sine of the least angle between a swipe and the disc's radius that still says which way to turn. */
const LEAST_SLANT = 0.45;
const CLICK_ECHO_MILLIS = 700;

interface Point {
  x: number;
  y: number;
}

interface Props {
  enabled: boolean;
  best: string[];
  keyName(move: string): string;
  onTurn(move: string): void;
}

function swipedTurn(from: Point, to: Point): Turn | undefined {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const radial = ({ disc }: Turn) => [from.x + dx / 2 - disc.x, from.y + dy / 2 - disc.y] as const;
  const nearest = TURNS.reduce((a, b) => (Math.hypot(...radial(b)) < Math.hypot(...radial(a)) ? b : a));
  const [rx, ry] = radial(nearest);
  const slant = (rx * dy - ry * dx) / (Math.hypot(rx, ry) * Math.hypot(dx, dy));
  return TURNS.find(({ disc, degrees }) => disc === nearest.disc && slant * Math.sign(degrees) > LEAST_SLANT);
}

/** Each half of a disc is a button, and a swipe round a disc turns it too. */
export function TurnControls({ enabled, best, keyName, onTurn }: Props) {
  // Browsers fire no click while a second finger is down, so two-thumbed play has to follow the pointers.
  const presses = useRef(new Map<number, Point & { move: string | undefined }>());
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);

  function pointOf(event: PointerEvent & { currentTarget: HTMLElement }): Point {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const scale = (2 * figure.reach) / width;
    return { x: (event.clientX - left) * scale - figure.reach, y: (event.clientY - top) * scale - figure.reach };
  }

  return (
    <fieldset
      class="ut-controls"
      aria-label={t("turns")}
      data-rapid
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        const move = (event.target as Element).closest<HTMLElement>("[data-move]")?.dataset.move;
        presses.current.set(event.pointerId, { ...pointOf(event), move });
        if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerUp={(event) => {
        const from = presses.current.get(event.pointerId);
        if (!from) return;
        presses.current.delete(event.pointerId);
        releasedAt.current = event.timeStamp;
        const to = pointOf(event);
        const move = Math.hypot(to.x - from.x, to.y - from.y) < SWIPE_LENGTH ? from.move : swipedTurn(from, to)?.move;
        if (move) onTurn(move);
      }}
      onPointerCancel={(event) => presses.current.delete(event.pointerId)}
      // A clicked button would keep the focus, and turn again on Space.
      onMouseDown={(event) => event.preventDefault()}
    >
      {TURNS.map(({ move, disc, way }) => {
        const half = Math.abs(disc.x);
        return (
          <button
            key={move}
            type="button"
            class={`ut-turn ut-turn-${way}`}
            style={over(way === "clockwise" ? disc.x : disc.x - half, disc.y - half, half, 2 * half)}
            data-move={move}
            data-best={best.includes(move) ? "" : undefined}
            aria-label={spokenMove(move)}
            aria-disabled={!enabled}
            onClick={(event) => {
              if (event.detail === 0 || event.timeStamp - releasedAt.current > CLICK_ECHO_MILLIS) onTurn(move);
            }}
          >
            <ArrowIcon move={move} label={keyName(move)} />
          </button>
        );
      })}
    </fieldset>
  );
}
