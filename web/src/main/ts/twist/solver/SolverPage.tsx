import "./solver.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Standing, StudyScreenRoute, Tempo } from "tsume-bridge";
import { host } from "../../bridge/host";
import { twist } from "../../bridge/twist";
import { announce } from "../../shell/announce";
import { Button } from "../../shell/Button";
import { useGameKeys } from "../../shell/hooks";
import type { Changes, PageState } from "../../shell/pageState";
import { Board } from "../board/Board";
import { Moves } from "../board/Moves";
import type { Spin } from "../board/PictureProps";
import { PieceTray, PositionField, SlotButtons } from "../board/PositionEntry";
import { placesPieces, trySolve, usePositionEntry } from "../board/usePositionEntry";
import { Stepper } from "../parts/inputs";
import { Refused } from "../parts/Page";
import { isNamed, offers, pageAddress, puzzle, usePuzzlePage } from "../puzzle";
import { remember, remembered, rememberedTempo } from "../remembered";
import { pieceName, spokenMove, spokenMoves, spokenPosition } from "../speech";
import { mateIn, seconds, t, titleOf, usePuzzleTitle } from "../text";
import { Measure } from "./Measure";
import { BringBack, FRESH, setAside, stepOf } from "./place";
import { SearchStatus, searchStatus } from "./SearchStatus";
import { SolutionSteps } from "./SolutionSteps";
import { useSearch } from "./useSearch";

function verdict({ moves, time }: StudyScreenRoute, standing: Standing = "shortest"): string {
  if (standing === "unsolvable") return t("unsolvable");
  if (standing !== "shortest") return t(`verdict.${standing}`, { n: moves.length });
  return time && moves.length > 0 ? t("fastestIn", { n: seconds(time.millis) }) : mateIn(moves.length);
}

function scramble(options: PageState = {}) {
  return twist.trySend("twist-study", "scramble", { seed: host.random(), ...options });
}

function PlayLinks({ position, tempo }: { position: string; tempo: Tempo | undefined }) {
  const mode = tempo ? "fastest" : "train";
  return (
    <p class="ut-words ut-links">
      <a href={pageAddress(mode, { position, ...tempo })}>{t(`mode.${mode}`)}</a>
      <a href={pageAddress("drill", { cases: position })}>{t("drillCase")}</a>
      <a href={pageAddress("free", { position })}>{t("mode.free")}</a>
    </p>
  );
}

function Solver({ place, change, tempo }: { place: PageState; change(changes: Changes): void; tempo: Tempo }) {
  const { hasTable } = puzzle();
  const timed = offers("fastest") && "turn" in place;
  usePuzzleTitle(t("tab.solve"));
  const [swung, setSwung] = useState<Spin & { to: string }>();
  const entry = usePositionEntry(place, enter, timed ? tempo : undefined);
  const { solution } = entry;
  const moves = solution?.moves ?? [];
  const done = stepOf(place, moves.length);
  const step = solution?.steps[done];
  const search = useSearch(solution, done > 0, (found) => change({ moves: found, step: undefined }));
  const headline = solution && verdict(solution, search.standing);
  const scrambles = !entry.placing || !hasTable;
  const spin = swung?.to === step?.position ? swung : undefined;

  /** A runner who has placed every piece has moved on from the position before. One swap or scramble is too little. */
  function enter(entered: Changes) {
    const replaced = entered.position === place.position ? {} : setAside(place);
    change({ ...entered, ...(entered.position && placesPieces() ? FRESH : replaced) });
  }

  function goTo(to: number) {
    const reached = solution?.steps[to];
    if (!reached || to === done) return;
    const move = Math.abs(to - done) === 1 ? moves[Math.min(to, done)] : undefined;
    // A shorter solution must not replace the one that is being followed.
    search.stop();
    change({ step: to || undefined });
    setSwung(move ? { move, serial: (swung?.serial ?? 0) + 1, backwards: to < done, to: reached.position } : undefined);
    const coming = moves[to] ? `${t("action.next")}: ${spokenMove(moves[to])}` : t("solved");
    announce(`${spokenPosition(reached.position)} ${coming}`);
  }

  function measureBy(times?: Tempo) {
    remember("solve", times ? "timed=1" : "");
    change({ turn: times?.turn, hop: times?.hop, step: undefined });
  }

  useLayoutEffect(() => {
    if (headline && hasTable) announce(`${headline}. ${spokenMoves(moves)}`);
  }, [solution]);
  // A search may find many solutions a second, so only its start and its end are told.
  useLayoutEffect(() => {
    if (headline && !hasTable && done === 0) announce(`${headline}. ${searchStatus(search)}`);
  }, [solution?.position, search.running]);
  useGameKeys((event) => {
    const to = { ArrowLeft: done - 1, ArrowRight: done + 1, Home: 0, End: moves.length }[event.code];
    if (to === undefined) return;
    event.preventDefault();
    goTo(to);
  });

  return (
    <div class="ut-play ut-solver" data-searched={!hasTable || undefined} data-position={(step ?? solution)?.position}>
      <h1 class="visually-hidden">{isNamed() ? titleOf(puzzle()) : t("tab.solve")}</h1>
      <div class="ut-bar ut-status">
        {solution ? <strong data-headline>{headline}</strong> : <PieceTray entry={entry} />}
        {step && <Stepper unit="step" at={done} last={moves.length} goTo={goTo} />}
      </div>
      <Board
        position={step?.position ?? entry.placed}
        spin={spin}
        arrows={hasTable ? solution?.arrows.filter(({ number }) => number > done) : undefined}
        stressed={done + 1}
        marked={moves.slice(done, done + 1)}
        overlay={<SlotButtons entry={entry} shown={step?.position} />}
      />
      <div class="ut-column ut-panel">
        {solution && !hasTable && <SearchStatus search={search} />}
        <div class="ut-note">
          {entry.placing && !solution && place.before === undefined && (
            <p class="muted">
              {t("solver.how", {
                pieces: puzzle()
                  .pieces.map(({ name }) => pieceName(name))
                  .join(", "),
              })}
            </p>
          )}
          {!scrambles && <BringBack place={place} onChange={change} />}
          <SolutionSteps
            label={t(timed ? "fastest" : search.standing === "shortest" ? "shortest" : "search.best")}
            moves={moves}
            done={done}
            goTo={goTo}
          />
          {solution?.time && solution.time.fewestTurns < moves.length && (
            <p class="muted">{t("tempo.longer", { n: solution.time.fewestTurns })}</p>
          )}
          {step && step.best.length > 1 && (
            <Moves label={t("alsoBest")} moves={step.best.filter((move) => move !== moves[done])} />
          )}
        </div>
        {scrambles && (
          <div class="ut-line ut-scramble">
            <Button label={t("scramble")} onClick={() => entry.type(scramble().view?.position ?? "")} />
            {place.before === undefined && solution && !entry.placing && <p class="muted">{t("swap")}</p>}
            <BringBack place={place} onChange={change} />
          </div>
        )}
        <PositionField entry={entry}>
          {offers("fastest") && <Measure timed={timed} tempo={tempo} onChosen={measureBy} />}
        </PositionField>
        {solution && hasTable && moves.length > 0 && (
          <PlayLinks position={solution.position} tempo={timed ? tempo : undefined} />
        )}
      </div>
    </div>
  );
}

export function SolverPage({ params }: { params: PageState }) {
  const [place, change] = usePuzzlePage("solve", params);
  const bare = Object.keys(params).length === 0;
  const stated = twist.trySend("twist-study", "tempo", { ...rememberedTempo(), ...place });
  const tempo = stated.view ?? rememberedTempo();
  const [start] = useState(() => {
    if (place.position !== undefined) return trySolve(place.position, undefined, place.moves);
    // A board that is entered by swaps is never empty, so it starts on a scramble.
    const untouched = !placesPieces() && place.typed === undefined && place.before === undefined;
    return untouched || "seed" in place || "depth" in place ? scramble(place) : undefined;
  });
  // What is wrong with a stored draft is not the address's fault, and the page must still open.
  const [problem] = useState(bare ? undefined : (stated.problem ?? start?.problem));
  useLayoutEffect(() => {
    if (problem) return;
    // A link to a position shows what its sender saw, whatever this runner last chose.
    const times = bare && "timed" in remembered("solve") ? rememberedTempo() : undefined;
    change({
      position: place.position ?? start?.view?.position,
      moves: place.position && place.moves,
      seed: undefined,
      depth: undefined,
      ...(times ?? ("turn" in place || "hop" in place ? tempo : {})),
    });
  }, []);
  if (problem) return <Refused problem={problem} page="solve" />;
  return <Solver place={place} change={change} tempo={tempo} />;
}
