import { useRef } from "preact/hooks";
import { figure, over, TURNS } from "../figure";
import { spokenMove, t } from "../text";
import { ArrowIcon } from "./Picture";
import { isSwipe, type Point, swipedTurn } from "./swipe";

const CLICK_ECHO_MILLIS = 700;

interface Props {
  enabled: boolean;
  best: string[];
  keyName(move: string): string;
  onTurn(move: string): void;
}

/** Each half of a disc is a button, and a swipe round a disc turns it too. */
export function TurnControls({ enabled, best, keyName, onTurn }: Props) {
  // Browsers fire no click while a second finger is down, so two-thumbed play has to follow the pointers.
  const presses = useRef(new Map<number, { path: Point[]; move: string | undefined }>());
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
        presses.current.set(event.pointerId, { path: [pointOf(event)], move });
        if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => presses.current.get(event.pointerId)?.path.push(pointOf(event))}
      onPointerUp={(event) => {
        const press = presses.current.get(event.pointerId);
        if (!press) return;
        presses.current.delete(event.pointerId);
        releasedAt.current = event.timeStamp;
        const path = [...press.path, pointOf(event)];
        const move = isSwipe(path) ? swipedTurn(path)?.move : press.move;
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
