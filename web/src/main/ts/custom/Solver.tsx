import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { host } from "../bridge/host";
import type { Params } from "../bridge/send";
import { announce } from "../shell/announce";
import { useGameKeys } from "../shell/hooks";
import { showAddress } from "../shell/route";
import { RowsField } from "../utsuro/board/RowsField";
import { SolutionSteps } from "../utsuro/solver/SolutionSteps";
import { StepButtons } from "../utsuro/solver/StepButtons";
import { mateIn, t as utsuroText } from "../utsuro/text";
import { type Answer, ask } from "./ask";
import { Board, Goal, MoveList } from "./Board";
import { addressOf, naming, type PageProps, type Placed, turnOf, UNUSED } from "./puzzle";
import { spokenCell, spokenCells, t } from "./text";

/** CustomScreen.java */
type Solution = Placed & { solvable: boolean; moves: string[]; steps: (Placed & { best: string[] })[] };

function verdict({ solvable, moves }: Solution): string {
  return solvable ? mateIn(moves.length) : t("unsolvable");
}

export function Solver({ puzzle, params }: PageProps) {
  const [solution, setSolution] = useState<Solution>();
  const [{ refusal }, setAnswer] = useState<Answer<Solution>>({});
  const [typed, setTyped] = useState(params.position ?? "");
  const [{ done, forward }, setProgress] = useState({ done: 0, forward: false });
  const [lifted, setLifted] = useState<number>();
  const dropQuestion = useRef<() => void>(undefined);

  function solve(start: Params) {
    dropQuestion.current?.();
    dropQuestion.current = ask<Solution>("solve", { ...start, ...naming(puzzle) }, (answer) => {
      setAnswer(answer);
      const { view } = answer;
      if (!view) return;
      setSolution(view);
      setTyped(view.position);
      setProgress({ done: 0, forward: false });
      showAddress(addressOf(puzzle, "solve", { position: view.position }));
      announce(`${verdict(view)}. ${view.moves.join(", ")}`);
    });
  }

  const moves = solution?.moves ?? [];
  const step = solution?.steps[done];
  const { cells } = step ?? solution ?? puzzle.goal;

  function goTo(to: number) {
    const reached = solution?.steps[to];
    if (!reached) return;
    setProgress({ done: to, forward: to === done + 1 });
    announce(`${spokenCells(puzzle, reached.cells)}. ${moves[to] ?? utsuroText("solved")}`);
  }

  function tap(cell: number) {
    setLifted(lifted === undefined ? cell : undefined);
    if (lifted === undefined || lifted === cell) return;
    const swapped = cells.map((name, at) => (at === cell ? cells[lifted] : at === lifted ? cells[cell] : name));
    solve({ position: swapped.join(" ") });
  }

  useLayoutEffect(() => {
    solve({ seed: host.random(), ...params });
    return () => dropQuestion.current?.();
  }, []);
  useGameKeys(({ code }) => goTo({ ArrowLeft: done - 1, ArrowRight: done + 1 }[code] ?? -1));

  return (
    <div class="cp-work" data-position={(step ?? solution)?.position}>
      <div class="ut-status">
        <strong data-headline>{solution && verdict(solution)}</strong>
        {moves.length > 0 && <StepButtons done={done} total={moves.length} goTo={goTo} />}
      </div>
      <div class="cp-stage">
        <Board
          puzzle={puzzle}
          cells={cells}
          coming={turnOf(puzzle, moves[done])}
          arrived={forward ? { turn: turnOf(puzzle, moves[done - 1]), serial: done } : undefined}
        >
          <fieldset aria-label={t("swap")}>
            {cells.map((name, cell) =>
              name === UNUSED ? (
                <span key={cell} />
              ) : (
                <button
                  key={cell}
                  type="button"
                  aria-label={spokenCell(puzzle, cell, name)}
                  aria-pressed={cell === lifted}
                  onClick={() => tap(cell)}
                />
              ),
            )}
          </fieldset>
        </Board>
      </div>
      <div class="cp-panel">
        <SolutionSteps
          class="cp-solution"
          label={utsuroText("shortest")}
          moves={moves}
          done={done}
          goTo={goTo}
          draw={(move) => move}
        />
        {step && step.best.length > 0 && <MoveList label={utsuroText("bestMoves")} moves={step.best} />}
        <form
          class="ut-field"
          onSubmit={(event) => {
            event.preventDefault();
            solve({ position: typed });
          }}
        >
          <RowsField
            value={typed}
            example={puzzle.goal.position}
            invalid={refusal !== undefined}
            rows={{ cells: [puzzle.width], count: puzzle.height }}
            onInput={setTyped}
            onSubmit={(position) => position && solve({ position })}
          />
          <button type="submit" class="button">
            {t("solve")}
          </button>
          <p role="alert">{refusal?.()}</p>
        </form>
        <div class="cp-beside">
          <div>
            <p class="muted">{t("swap")}</p>
            <div class="row">
              <button type="button" class="button" onClick={() => solve({ seed: host.random() })}>
                {utsuroText("scramble")}
              </button>
              {solution && moves.length > 0 && (
                <a href={addressOf(puzzle, "train", { position: solution.position })}>{t("playThis")}</a>
              )}
            </div>
          </div>
          <Goal puzzle={puzzle} label={t("goal")} />
        </div>
      </div>
    </div>
  );
}
