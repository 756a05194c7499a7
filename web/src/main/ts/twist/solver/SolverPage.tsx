import "./solver.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { TempoView as Tempo } from "tsume-bridge";
import { trySend } from "../../bridge/twist";
import { announce } from "../../shell/announce";
import { Dialog } from "../../shell/Dialog";
import { ErrorPage } from "../../shell/ErrorPage";
import { useGameKeys, useTitle } from "../../shell/hooks";
import { type Changes, type PageState, usePageState } from "../../shell/pageState";
import { describeProblem } from "../../shell/text";
import { Move, Moves } from "../board/Moves";
import { Picture, type Spin } from "../board/Picture";
import {
  PieceTray,
  PositionField,
  SlotButtons,
  type Solution,
  trySolve,
  usePositionEntry,
} from "../board/PositionEntry";
import { pageAddress } from "../puzzle";
import { remember, remembered, rememberedTempo } from "../remembered";
import { TempoFields, tempoQuery } from "../tempo/TempoFields";
import { mateIn, seconds, spokenMove, spokenMoves, spokenPosition, t } from "../text";
import { BringBack, setAside, stepOf } from "./place";
import { SolutionSteps } from "./SolutionSteps";
import { StepButtons } from "./StepButtons";

const FRESH = { step: undefined, before: undefined, beforeStep: undefined };

function verdict({ moves, time }: Solution): string {
  return time && moves.length > 0 ? t("fastestIn", { n: seconds(time.millis) }) : mateIn(moves.length);
}

/** Choosing no times counts turns. */
function MeasureDialog({ tempo, onChosen, onClose }: { tempo: Tempo; onChosen(times?: Tempo): void; onClose(): void }) {
  return (
    <Dialog title={t("tempo")} onClose={onClose}>
      <TempoFields tempo={tempo} label={t("tempo.use")} onStated={onChosen} />
      <button type="button" class="button" onClick={() => onChosen()}>
        {t("tempo.drop")}
      </button>
    </Dialog>
  );
}

interface Props {
  place: PageState;
  change(changes: Changes): void;
  tempo: Tempo;
}

function Solver({ place, change, tempo }: Props) {
  const timed = "turn" in place;
  const [measuring, setMeasuring] = useState(false);
  useTitle(t("tab.solve"));
  const [swung, setSwung] = useState<Spin & { to: string }>();
  const entry = usePositionEntry(
    place,
    // Once a new position is whole, the runner has moved on from the one before.
    (entered) => change({ ...entered, ...(entered.position ? FRESH : setAside(place)) }),
    timed ? tempo : {},
  );
  const { solution } = entry;
  const moves = solution?.moves ?? [];
  const done = stepOf(place, moves.length);
  const step = solution?.steps[done];
  const spin = swung?.to === step?.position ? swung : undefined;

  function goTo(to: number) {
    const reached = solution?.steps[to];
    if (!reached || to === done) return;
    const move = Math.abs(to - done) === 1 ? moves[Math.min(to, done)] : undefined;
    change({ step: to || undefined });
    setSwung(move ? { move, serial: (swung?.serial ?? 0) + 1, backwards: to < done, to: reached.position } : undefined);
    const coming = moves[to];
    announce(
      `${spokenPosition(reached.position)} ${coming ? `${t("action.next")}: ${spokenMove(coming)}` : t("solved")}`,
    );
  }

  useLayoutEffect(() => {
    if (solution) announce(`${verdict(solution)}. ${spokenMoves(solution.moves)}`);
  }, [solution]);
  useGameKeys((event) => {
    const to = { ArrowLeft: done - 1, ArrowRight: done + 1, Home: 0, End: moves.length }[event.code];
    if (to === undefined) return;
    event.preventDefault();
    goTo(to);
  });

  return (
    <div class="ut-play ut-solver" data-position={step?.position}>
      <h1 class="visually-hidden">{t("tab.solve")}</h1>
      <div class="ut-status">
        {solution ? (
          <>
            <strong data-headline>{verdict(solution)}</strong>
            <StepButtons done={done} total={moves.length} goTo={goTo} />
          </>
        ) : (
          <PieceTray entry={entry} />
        )}
      </div>
      <div class="ut-stage">
        <div>
          <div class="ut-board">
            <Picture
              position={step?.position ?? entry.placed}
              spin={spin}
              arrows={solution?.arrows.filter(({ number = 0 }) => number > done)}
              stressed={done + 1}
            />
            <SlotButtons entry={entry} />
          </div>
        </div>
      </div>
      <div class="ut-panel">
        <div class="ut-note">
          {!solution && place.before === undefined && <p class="muted">{t("solver.how")}</p>}
          {!solution && <BringBack place={place} onChange={change} />}
          <SolutionSteps
            class="ut-solution"
            label={t(timed ? "fastest" : "shortest")}
            moves={moves}
            done={done}
            goTo={goTo}
            draw={(move, index) => (
              <>
                <small>{index + 1}</small>
                <Move move={move} />
              </>
            )}
          />
          {solution?.time && solution.time.fewestTurns < moves.length && (
            <p class="muted">{t("tempo.longer", { n: solution.time.fewestTurns })}</p>
          )}
          {step && step.best.length > 1 && (
            <Moves label={t("alsoBest")} moves={step.best.filter((move) => move !== moves[done])} />
          )}
        </div>
        <div class="ut-entry">
          <PositionField entry={entry} />
          <button
            type="button"
            class="button"
            aria-haspopup="dialog"
            data-timed={timed}
            aria-label={`${t("tempo")}: ${t(timed ? "unit.seconds" : "unit.turns")}`}
            onClick={() => setMeasuring(true)}
          >
            {t(timed ? "unit.seconds" : "unit.turns")}
          </button>
        </div>
        {solution && moves.length > 0 && (
          <p class="ut-links">
            {timed ? (
              <a href={pageAddress("fastest", `position=${solution.position}&${tempoQuery(tempo)}`)}>
                {t("mode.fastest")}
              </a>
            ) : (
              <a href={pageAddress("train", `position=${solution.position}`)}>{t("mode.train")}</a>
            )}
            <a href={pageAddress("drill", `cases=${solution.position}`)}>{t("drillCase")}</a>
            <a href={pageAddress("free", `position=${solution.position}`)}>{t("mode.free")}</a>
          </p>
        )}
      </div>
      {measuring && (
        <MeasureDialog
          tempo={tempo}
          onClose={() => setMeasuring(false)}
          onChosen={(chosen) => {
            remember("solve", chosen ? "timed=1" : "");
            change({ turn: chosen?.turn, hop: chosen?.hop, step: undefined });
            setMeasuring(false);
          }}
        />
      )}
    </div>
  );
}

export function SolverPage({ bare }: { bare: boolean }) {
  const [place, change] = usePageState();
  const stated = trySend<Tempo>("twist-study", "tempo", { ...rememberedTempo(), ...place });
  const tempo = stated.view ?? rememberedTempo();
  // What is wrong with a stored draft is not the address's fault, and the page must still open.
  const [problem] = useState(() =>
    bare
      ? undefined
      : (stated.problem ?? (place.position === undefined ? undefined : trySolve(place.position).problem)),
  );
  useLayoutEffect(() => {
    // A link to a position shows what its sender saw, whatever this runner last chose.
    if (bare && "timed" in remembered("solve")) change(rememberedTempo());
    else if (!problem) change("turn" in place || "hop" in place ? tempo : {});
  }, []);
  if (problem) return <ErrorPage message={describeProblem(problem)} wayOn={pageAddress("solve")} />;
  return <Solver place={place} change={change} tempo={tempo} />;
}
