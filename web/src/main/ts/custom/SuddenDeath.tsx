import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { host } from "../bridge/host";
import { announce } from "../shell/announce";
import { useGameKeys } from "../shell/hooks";
import { play } from "../shell/sound";
import { confirms } from "../twist/play/keys";
import { mateIn, t as utsuroText } from "../twist/text";
import { useAnswer } from "./ask";
import { Board, Goal, MoveList, TurnLabel } from "./Board";
import { naming, type PageProps, type Placed, turnOf } from "./puzzle";
import { SearchState } from "./SearchState";
import { spokenCells, t } from "./text";
import { usePlace } from "./usePlace";

/** CustomScreen.java */
type Round =
  | { status: "unsolvable" }
  | {
      status: "playing" | "won" | "lost";
      start: Placed;
      now: Placed;
      optimum: number;
      moves: string[];
      mistake?: { played: string; from: number; to: number; best: string[]; solution: string[] };
    };

const SOUNDS = { playing: "tap", won: "win", lost: "lose" } as const;

function headline(round: Round): string {
  if (round.status === "unsolvable") return t("unsolvable");
  return round.status === "playing" ? mateIn(round.optimum) : utsuroText(round.status === "won" ? "solved" : "lost");
}

export function SuddenDeath({ puzzle, params }: PageProps) {
  const [seed] = useState(() => String(host.random()));
  const [place, change] = usePlace("train", { puzzle, params }, { seed, depth: String(puzzle.easyDepth) });
  // Every question carries all the moves, so none is lost however fast they come.
  const answer = useAnswer<Round>("play", { seed, ...place, ...naming(puzzle) });
  const { view, refusal } = answer;
  const round = view?.status === "unsolvable" ? undefined : view;
  const mistake = round?.mistake;
  const pointed = useRef(false);
  const turned = useRef(false);
  const area = useRef<HTMLDivElement>(null);

  const deal = (depth = place.depth) =>
    change({ seed: host.random(), depth: depth || undefined, position: undefined, moves: undefined });

  function turn(move: string) {
    turned.current = true;
    change(({ moves }) => ({ moves: moves ? `${moves} ${move}` : move }));
  }

  useLayoutEffect(() => {
    if (!place.seed && !place.position) change({ seed });
  }, []);
  useLayoutEffect(() => {
    if (!round) return;
    if (turned.current && place.moves) play(SOUNDS[round.status]);
    // Space moves on only while no button has the focus.
    if (round.status === "won") area.current?.focus({ preventScroll: true });
    const best = mistake && `${utsuroText("bestMoves")}: ${mistake.best.join(", ")}`;
    announce(`${headline(round)}. ${best ?? spokenCells(puzzle, round.now.cells)}`);
  }, [round?.status, round?.now.position]);
  useGameKeys((event) => {
    if (confirms(event) && round?.status === "won") {
      event.preventDefault();
      deal();
    }
    // The physical key serves when an input method has taken the character.
    const key = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "")).toLowerCase();
    const wanted = puzzle.turns.find(({ move }) => move.toLowerCase() === key + (event.shiftKey ? "'" : ""));
    if (wanted && !event.repeat) turn(wanted.move);
  });

  return (
    <div ref={area} class="cp-work" tabIndex={-1} data-status={round?.status} data-position={round?.now.position}>
      <div class="ut-status">
        <strong data-headline>{view && headline(view)}</strong>
        <select
          aria-label={utsuroText("options")}
          value={place.depth ?? ""}
          onPointerDown={() => {
            pointed.current = true;
          }}
          onChange={({ currentTarget }) => {
            deal(currentTarget.value);
            // A list that kept the focus would take the keys of the moves.
            if (pointed.current) currentTarget.blur();
            pointed.current = false;
          }}
        >
          <option value="">{utsuroText("anyDistance")}</option>
          {puzzle.counts.slice(1).map((_, index) => (
            <option key={index} value={index + 1}>
              {utsuroText("options.depthLabel", { n: index + 1 })}
            </option>
          ))}
        </select>
      </div>
      <div class="cp-stage">
        {round && (
          <Board
            puzzle={puzzle}
            cells={round.now.cells}
            coming={turnOf(puzzle, mistake?.best[0])}
            arrived={{ turn: turnOf(puzzle, round.moves.at(-1)), serial: round.moves.length }}
          />
        )}
        <Goal puzzle={puzzle} label={t("goal")} />
      </div>
      <div class="cp-panel">
        {refusal && <p role="alert">{refusal()}</p>}
        <SearchState answer={answer} />
        <fieldset
          class="cp-turns"
          data-rapid
          style={{ "--cp-letters": Math.max(...puzzle.turns.map(({ move }) => move.length)) }}
          aria-label={t("turns")}
        >
          {puzzle.turns.map((option) => (
            <button
              key={option.move}
              type="button"
              class="button"
              data-move={option.move}
              data-best={mistake?.best.includes(option.move) ? "" : undefined}
              aria-disabled={round?.status !== "playing"}
              onClick={() => turn(option.move)}
            >
              <TurnLabel puzzle={puzzle} turn={option} />
            </button>
          ))}
        </fieldset>
        <div class="cp-remarks">
          {mistake ? (
            <>
              <div class="row">
                <MoveList label={utsuroText("youPlayed")} moves={[mistake.played]} />
                <p class="muted">{utsuroText("distanceChange", { from: mistake.from, to: mistake.to })}</p>
              </div>
              <MoveList label={utsuroText("bestMoves")} moves={mistake.best} />
              <MoveList label={utsuroText("shortest")} moves={mistake.solution} />
            </>
          ) : round?.moves.length ? (
            <MoveList label={utsuroText("youPlayed")} moves={round.moves} />
          ) : (
            <p class="muted">
              {utsuroText("about.train")} <span class="cp-keys">{t("keys")}</span>
            </p>
          )}
        </div>
        <div class="ut-actions">
          <button type="button" class="button" onClick={() => change({ moves: undefined })}>
            {utsuroText("restart")}
          </button>
          <button
            type="button"
            class={round?.status === "playing" ? "button" : "button primary"}
            onClick={() => deal()}
          >
            {utsuroText("action.next")}
          </button>
        </div>
      </div>
    </div>
  );
}
