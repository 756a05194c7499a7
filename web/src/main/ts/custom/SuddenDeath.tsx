import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { host } from "../bridge/host";
import { announce } from "../shell/announce";
import { useGameKeys } from "../shell/hooks";
import { showAddress } from "../shell/route";
import { play } from "../shell/sound";
import { confirms } from "../utsuro/play/keys";
import { mateIn, t as utsuroText } from "../utsuro/text";
import { useAnswer } from "./ask";
import { Board, Goal, MoveList, TurnLabel } from "./Board";
import { addressOf, naming, type PageProps, type Placed, turnOf } from "./puzzle";
import { spokenCells, t } from "./text";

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
  const dealt = (depth: string) => ({ seed: String(host.random()), ...(depth ? { depth } : {}) });
  const [deal, setDeal] = useState<Record<string, string>>(() => ({
    ...dealt(params.seed || params.position ? "" : String(puzzle.easyDepth)),
    ...params,
  }));
  // Every question carries all the moves, so none is lost however fast they come.
  const [moves, setMoves] = useState<string[]>([]);
  const { view: answer, refusal } = useAnswer<Round>("play", { ...deal, ...naming(puzzle), moves: moves.join(" ") });
  const round = answer?.status === "unsolvable" ? undefined : answer;
  const mistake = round?.mistake;
  const pointed = useRef(false);

  function begin(next: Record<string, string>) {
    setDeal(next);
    setMoves([]);
  }
  const dealNext = () => begin(dealt(deal.depth ?? ""));
  const turn = (move: string) => setMoves((before) => [...before, move]);

  useLayoutEffect(() => showAddress(addressOf(puzzle, "train", deal)), [deal]);
  useLayoutEffect(() => {
    if (!round) return;
    if (moves.length > 0) play(SOUNDS[round.status]);
    const best = mistake && `${utsuroText("bestMoves")}: ${mistake.best.join(", ")}`;
    announce(`${headline(round)}. ${best ?? spokenCells(puzzle, round.now.cells)}`);
  }, [round?.status, round?.now.position]);
  useGameKeys((event) => {
    if (confirms(event) && round?.status === "won") {
      event.preventDefault();
      dealNext();
    }
    // The physical key serves when an input method has taken the character.
    const key = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "")).toLowerCase();
    const wanted = puzzle.turns.find(({ move }) => move.toLowerCase() === key + (event.shiftKey ? "'" : ""));
    if (wanted && !event.repeat) turn(wanted.move);
  });

  return (
    <div class="cp-work" data-status={round?.status} data-position={round?.now.position}>
      <div class="ut-status">
        <strong data-headline>{answer && headline(answer)}</strong>
        <select
          aria-label={utsuroText("options")}
          value={deal.depth ?? ""}
          onPointerDown={() => {
            pointed.current = true;
          }}
          onChange={({ currentTarget }) => {
            begin(dealt(currentTarget.value));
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
      </div>
      <div class="cp-panel">
        {refusal && <p role="alert">{refusal()}</p>}
        <fieldset
          class="cp-turns"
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
        <div class="cp-beside">
          <div>
            {mistake ? (
              <>
                <MoveList label={utsuroText("youPlayed")} moves={[mistake.played]} />
                <p class="muted">{utsuroText("distanceChange", { from: mistake.from, to: mistake.to })}</p>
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
          <Goal puzzle={puzzle} label={t("goal")} />
        </div>
        <div class="ut-actions">
          <button type="button" class="button" onClick={() => begin(deal)}>
            {utsuroText("restart")}
          </button>
          <button type="button" class={round?.status === "playing" ? "button" : "button primary"} onClick={dealNext}>
            {utsuroText("action.next")}
          </button>
        </div>
      </div>
    </div>
  );
}
