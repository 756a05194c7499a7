import { useMemo, useRef } from "preact/hooks";
import type { DrawnMove, Frame, ReviewViewMistake } from "tsume-bridge";
import { BoardArea } from "../board/BoardArea";
import { Diagram } from "../board/Diagram";
import type { Names } from "../board/faces";
import type { Box } from "../board/layout";
import { PathLine } from "../board/PathLine";
import { cellsNamed, type Placed, placeCells } from "../board/placed";
import { fitWithRulers, Rulers } from "../board/Rulers";
import { hasSmallTiles, useZoom } from "../board/useZoom";
import { Viewport, ZoomButtons } from "../board/Viewport";
import { t } from "../text";

/** A board with narrower tiles than this opens zoomed in, since their faces cannot be told apart. */
const LEGIBLE_TILE_PIXELS = 18;
const ZOOMED_IN = 2.25;

interface Props {
  frame: Frame;
  mistake?: ReviewViewMistake;
  /** Pairs to point out beside the one that was played. */
  open?: DrawnMove[];
  mayTurn: boolean;
  names?: Names;
}

function FittedPicture({ frame, mistake, open = [], mayTurn, names, room }: Props & { room: Box }) {
  const whole = fitWithRulers(frame, room, mayTurn);
  const played: string[] = frame.move?.cells ?? [];
  const better: string[] = mistake?.better.cells ?? [];
  const sought = cellsNamed(placeCells(frame, whole), [...new Set([...played, ...better])]);
  const firstScale = whole.tileWidth < LEGIBLE_TILE_PIXELS ? ZOOMED_IN : 1;
  const zoom = useZoom(whole, { zoomable: hasSmallTiles(whole), firstScale, sought, cue: frame });
  const { layout } = zoom;
  const lastPair = useRef(frame.pair);
  const slides = useMemo(() => (frame.pair === lastPair.current + 1 ? frame.slides : undefined), [frame]);
  lastPair.current = frame.pair;

  function markOf({ cell }: Placed) {
    if (better.includes(cell)) return "played";
    if (played.includes(cell)) return mistake ? "wall" : "played";
    return open.some(({ cells }) => cells.includes(cell)) ? "hinted" : undefined;
  }

  return (
    <>
      <Viewport zoom={zoom} label={t("board.label", { width: frame.width, height: frame.height })}>
        <Rulers board={frame} zoom={zoom}>
          <Diagram board={frame} layout={layout} names={names} slides={slides} markOf={markOf}>
            <div class="open-paths">
              {open.map(({ cells, path }) => (
                <PathLine key={cells.join()} layout={layout} path={path} />
              ))}
            </div>
            {frame.move && <PathLine layout={layout} path={frame.move.path} failed={mistake !== undefined} />}
            {mistake && <PathLine layout={layout} path={mistake.better.path} />}
          </Diagram>
        </Rulers>
      </Viewport>
      <ZoomButtons zoom={zoom} />
    </>
  );
}

/** One board of a line of play, with its move. A zoomed view follows the move. */
export function StepPicture(props: Props) {
  return (
    <div class="table">
      <BoardArea>{(room) => <FittedPicture {...props} room={room} />}</BoardArea>
    </div>
  );
}
