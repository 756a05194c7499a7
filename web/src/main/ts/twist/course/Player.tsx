import "./player.css";
import { useState } from "preact/hooks";
import type { Playback } from "tsume-bridge";
import { Icon } from "../../shell/Icon";
import { reducedMotion } from "../../shell/settings";
import { Move } from "../board/Moves";
import { Picture } from "../board/Picture";
import { useTimeout } from "../parts/timing";
import { cellsOf, turnOf } from "../puzzle";
import { Pieces, t } from "./text";

const BEAT_MILLIS = 1100;
/** More turns than this fit a phone only with each arrow above its name. */
const MOST_IN_A_LINE = 5;

/** Where the pieces are drawn after a turn. */
function carried(position: string, move: string): string {
  const before = cellsOf(position);
  const after = [...before];
  for (const { from, to } of turnOf(move).carries) after[to] = before[from] ?? "";
  return after.join(before.join("") === position ? "" : " ");
}

interface PartsProps {
  playback: Playback;
  /** The place of the turn to stress. */
  at: number | undefined;
  /** The place of the turn that the player missed. */
  wrongAt?: number;
  /** Draws a dot for each turn, and keeps the turn itself back. */
  masked?: boolean;
  onPick?(index: number): void;
}

/** A solution's turns, each chunk under its name. */
export function Parts({ playback: { moves, chunks }, at, wrongAt, masked, onPick }: PartsProps) {
  const groups = chunks.length > 0 ? chunks : [{ part: undefined, pieces: [], turns: moves.length }];
  let end = 0;
  return (
    <ol class="ut-parts" data-long={moves.length > MOST_IN_A_LINE || undefined} data-rapid>
      {groups.map(({ part, pieces, turns }) => {
        const first = end;
        end += turns;
        const current = at !== undefined && first <= at && at < end;
        return (
          <li key={first} data-part={part} aria-current={current && part ? "step" : undefined}>
            {part && (
              <strong>
                {t(`part.${part}`)}
                {pieces.length > 0 && <Pieces names={pieces} />}
              </strong>
            )}
            <span>
              {moves.slice(first, end).map((move, offset) => {
                const index = first + offset;
                const marks = { "data-now": index === at || undefined, "data-wanted": index === wrongAt || undefined };
                return onPick ? (
                  <button key={index} type="button" data-turn={move} {...marks} onClick={() => onPick(index)}>
                    <Move move={move} />
                  </button>
                ) : (
                  <span key={index} {...marks}>
                    {masked ? "●" : <Move move={move} />}
                  </span>
                );
              })}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/**
 * Plays a solution once, and again when its picture is tapped. A tap on a turn plays that one. At rest it shows the start
 * with numbered arrows. For those who want no motion, each tap on the picture plays one turn.
 */
export function Player({ playback, wrongAt }: { playback: Playback; wrongAt?: number }) {
  const { position, target, moves, arrows } = playback;
  const still = reducedMotion.value;
  // `played` is undefined at rest. The last position is held for a beat more than the others.
  const [{ played, runs, serial }, setState] = useState({ played: still ? undefined : 0, runs: !still, serial: 0 });
  const show = (played: number | undefined, runs: boolean) => setState({ played, runs, serial: serial + 1 });
  const last = played === moves.length;
  const stepped = last ? undefined : (played ?? 0) + 1;
  useTimeout(runs && BEAT_MILLIS * (last ? 2 : 1), () => show(stepped, !last), [serial]);
  const move = played ? moves[played - 1] : undefined;
  return (
    <div class="ut-player">
      <button type="button" aria-label={t("play")} data-rapid onClick={() => show(still ? stepped : 0, !still)}>
        <Picture
          position={moves.slice(0, played ?? 0).reduce(carried, position)}
          target={target}
          spin={move === undefined ? undefined : { move, serial }}
          arrows={played === undefined ? arrows : undefined}
          marked={move === undefined ? moves.slice(0, played === 0 && arrows.length > 0 ? 0 : 1) : [move]}
        />
        {!runs && <Icon name="play" />}
      </button>
      <Parts
        playback={playback}
        at={played ? played - 1 : undefined}
        wrongAt={wrongAt}
        onPick={(index) => show(index + 1, false)}
      />
    </div>
  );
}
