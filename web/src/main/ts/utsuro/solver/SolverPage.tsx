import "./solver.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Problem, trySend } from "../../bridge/send";
import { announce } from "../../shell/announce";
import { Dialog } from "../../shell/Dialog";
import { ErrorPage } from "../../shell/ErrorPage";
import { useGameKeys, useTitle } from "../../shell/hooks";
import { navigate, showAddress } from "../../shell/route";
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
import type { Tempo } from "../figure";
import { remember, remembered, rememberedTempo } from "../remembered";
import { TempoFields, tempoQuery } from "../tempo/TempoFields";
import { mateIn, seconds, spokenMove, spokenMoves, spokenPosition, t } from "../text";
import { SolutionSteps } from "./SolutionSteps";
import { StepButtons } from "./StepButtons";

function verdict({ moves, time }: Solution): string {
  return time && moves.length > 0 ? t("fastestIn", { n: seconds(time.millis) }) : mateIn(moves.length);
}

function speak(solution: Solution | undefined): void {
  if (solution) announce(`${verdict(solution)}. ${spokenMoves(solution.moves)}`);
}

function addressOf(solution: Solution | undefined, times: string | undefined): string {
  const query = [solution && `position=${solution.position}`, times].filter(Boolean).join("&");
  return `#/utsuro/solve${query && `?${query}`}`;
}

/** An undefined `times` counts turns. */
function MeasureDialog({
  tempo,
  onChosen,
  onClose,
}: {
  tempo: Tempo;
  onChosen(times?: string): void;
  onClose(): void;
}) {
  return (
    <Dialog title={t("tempo")} onClose={onClose}>
      <TempoFields tempo={tempo} label={t("tempo.use")} onStated={onChosen} />
      <button type="button" class="button" onClick={() => onChosen()}>
        {t("tempo.drop")}
      </button>
    </Dialog>
  );
}

function Solver({ opened, tempo, timed }: { opened: Solution | undefined; tempo: Tempo; timed: boolean }) {
  const times = timed ? tempoQuery(tempo) : undefined;
  const [measuring, setMeasuring] = useState(false);
  useTitle(t("tab.solve"));
  const [{ done, spin }, setProgress] = useState<{ done: number; spin?: Spin }>({ done: 0 });
  const entry = usePositionEntry(
    opened,
    (entered) => {
      setProgress({ done: 0 });
      showAddress(addressOf(entered, times));
      speak(entered);
    },
    timed ? tempo : {},
  );
  const { solution } = entry;
  const moves = solution?.moves ?? [];
  const step = solution?.steps[done];

  function goTo(to: number) {
    const reached = solution?.steps[to];
    if (!reached || to === done) return;
    const move = Math.abs(to - done) === 1 ? moves[Math.min(to, done)] : undefined;
    setProgress({ done: to, spin: move ? { move, serial: (spin?.serial ?? 0) + 1, backwards: to < done } : undefined });
    const coming = moves[to];
    announce(
      `${spokenPosition(reached.position)} ${coming ? `${t("action.next")}: ${spokenMove(coming)}` : t("solved")}`,
    );
  }

  useLayoutEffect(() => speak(opened), []);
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
          {!solution && <p class="muted">{t("solver.how")}</p>}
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
              <a href={`#/utsuro/fastest?position=${solution.position}&${times}`}>{t("mode.fastest")}</a>
            ) : (
              <a href={`#/utsuro/train?position=${solution.position}`}>{t("mode.train")}</a>
            )}
            <a href={`#/utsuro/drill?cases=${solution.position}`}>{t("drillCase")}</a>
            <a href={`#/utsuro/free?position=${solution.position}`}>{t("mode.free")}</a>
          </p>
        )}
      </div>
      {measuring && (
        <MeasureDialog
          tempo={tempo}
          onClose={() => setMeasuring(false)}
          onChosen={(chosen) => {
            remember("solve", chosen ? "timed=1" : "");
            navigate(addressOf(solution, chosen));
          }}
        />
      )}
    </div>
  );
}

export function SolverPage({ params }: { params: Record<string, string> }) {
  const [{ tempo, timed, reply }] = useState(() => {
    const tempo = trySend<Tempo>("utsuro-study", "tempo", { ...rememberedTempo(), ...params });
    // A link to a position shows what its sender saw, whatever this runner last chose.
    const timed = "turn" in params || "hop" in params || (!params.position && "timed" in remembered("solve"));
    const reply = params.position === undefined ? undefined : trySolve(params.position, timed ? tempo.view : {});
    return { tempo, timed, reply };
  });
  const refusal = (problem: Problem) => <ErrorPage message={describeProblem(problem)} wayOn="#/utsuro/solve" />;
  if (tempo.problem) return refusal(tempo.problem);
  return reply?.problem ? refusal(reply.problem) : <Solver opened={reply?.view} tempo={tempo.view} timed={timed} />;
}
