import { useRef } from "preact/hooks";
import type { DiscsView, DiscsViewPlacedDisc } from "tsume-bridge";
import { puzzle, wayOf } from "../puzzle";
import { spokenMove, t } from "../text";
import { discOf, over } from "./discs";
import { ArrowIcon } from "./marks";
import { distance, isSwipe, type Point, swipedTurn } from "./swipe";
import type { ControlsProps } from "./TurnControls";

const CLICK_ECHO_MILLIS = 700;

/** Of the square that a disc's buttons share. It reaches the disc's pieces, or halfway to the next disc. */
function halfSide({ slots, discs }: DiscsView, disc: DiscsViewPlacedDisc): number {
  const orbit = distance(disc, slots.find(({ cell }) => disc.cells.includes(cell)) ?? disc);
  return Math.min(orbit, ...discs.filter((other) => other !== disc).map((other) => distance(disc, other) / 2));
}

/** Each half of a disc is a button, and a swipe round a disc turns it too. */
export function DiscControls({ figure, enabled, best, keyName, onTurn }: ControlsProps & { figure: DiscsView }) {
  // Browsers fire no click while a second finger is down, so two-thumbed play has to follow the pointers.
  const presses = useRef(new Map<number, { path: Point[]; move: string | undefined }>());
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);

  const leftToRight = figure.discs.flatMap(({ name }) =>
    puzzle()
      .turns.filter(({ ring }) => ring === name)
      .reverse(),
  );

  function pointOf(event: PointerEvent & { currentTarget: HTMLElement }): Point {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const scale = (2 * figure.across) / width;
    return { x: (event.clientX - left) * scale - figure.across, y: (event.clientY - top) * scale - figure.down };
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
        const move = isSwipe(path) ? swipedTurn(figure, path)?.move : press.move;
        if (move) onTurn(move);
      }}
      onPointerCancel={(event) => presses.current.delete(event.pointerId)}
      // A clicked button would keep the focus, and turn again on Space.
      onMouseDown={(event) => event.preventDefault()}
    >
      {leftToRight.map((turn) => {
        const [{ move }, disc, way] = [turn, discOf(figure, turn), wayOf(turn)];
        const half = halfSide(figure, disc);
        return (
          <button
            key={move}
            type="button"
            class={`ut-turn ut-turn-${way}`}
            style={over(figure, way === "clockwise" ? disc.x : disc.x - half, disc.y - half, half, 2 * half)}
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
