import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ReaderNote } from "tsume-bridge";
import { host } from "../bridge/host";
import type { Params } from "../bridge/twist";
import { announce } from "../shell/announce";
import { useGameKeys } from "../shell/hooks";
import { ReaderNotes } from "../shell/ReaderNotes";
import { RowsField } from "../twist/board/RowsField";
import { BringBack, setAside, stepOf } from "../twist/solver/place";
import { SolutionSteps } from "../twist/solver/SolutionSteps";
import { StepButtons } from "../twist/solver/StepButtons";
import { mateIn, t as utsuroText } from "../twist/text";
import { useAnswer } from "./ask";
import { Board, Goal, MoveList } from "./Board";
import { addressOf, naming, type PageProps, type Placed, turnOf, UNUSED } from "./puzzle";
import { SearchState } from "./SearchState";
import { spokenCell, spokenCells, t } from "./text";
import { usePlace } from "./usePlace";

/** CustomScreen.java */
type Solution = Placed & {
  solvable: boolean;
  moves: string[];
  steps: (Placed & { best: string[] })[];
  notes: ReaderNote[];
};

function verdict({ solvable, moves }: Solution): string {
  return solvable ? mateIn(moves.length) : t("unsolvable");
}

export function Solver({ puzzle, params }: PageProps) {
  const [place, change] = usePlace("solve", { puzzle, params });
  // Text is only asked about; the place takes the position once that has been read.
  const [asked, setAsked] = useState<Params>(() => ({ seed: host.random(), ...place }));
  const answer = useAnswer<Solution>("solve", { ...asked, ...naming(puzzle) });
  const { view: solution, refusal } = answer;
  const typed = place.typed ?? solution?.position ?? place.position ?? "";
  const [arrivedAt, setArrivedAt] = useState<string>();
  const [lifted, setLifted] = useState<number>();
  const opening = useRef(true);

  useLayoutEffect(() => {
    if (!solution) return;
    const { position } = solution;
    const replaced = opening.current || position === place.position ? {} : { ...setAside(place), typed: undefined };
    change({ ...replaced, position, seed: undefined, depth: undefined });
    opening.current = false;
    announce(`${verdict(solution)}. ${solution.moves.join(", ")}`);
  }, [solution]);

  const moves = solution?.moves ?? [];
  const done = stepOf(place, moves.length);
  const step = solution?.steps[done];
  const { cells } = step ?? solution ?? puzzle.goal;

  function goTo(to: number) {
    const reached = solution?.steps[to];
    if (!reached) return;
    change({ step: to || undefined });
    setArrivedAt(to === done + 1 ? reached.position : undefined);
    announce(`${spokenCells(puzzle, reached.cells)}. ${moves[to] ?? utsuroText("solved")}`);
  }

  function tap(cell: number) {
    setLifted(lifted === undefined ? cell : undefined);
    if (lifted === undefined || lifted === cell) return;
    const swapped = cells.map((name, at) => (at === cell ? cells[lifted] : at === lifted ? cells[cell] : name));
    setAsked({ position: swapped.join(" ") });
  }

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
          arrived={
            step && step.position === arrivedAt ? { turn: turnOf(puzzle, moves[done - 1]), serial: done } : undefined
          }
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
        <Goal puzzle={puzzle} label={t("goal")} />
      </div>
      <div class="cp-panel">
        <SearchState answer={answer} />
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
            setAsked({ position: typed });
          }}
        >
          <RowsField
            value={typed}
            example={puzzle.goal.position}
            invalid={refusal !== undefined}
            rows={{ cells: [puzzle.width], count: puzzle.height }}
            onInput={(text) => change({ typed: text })}
            onSubmit={(position) => position && setAsked({ position })}
          />
          <button type="submit" class="button">
            {t("solve")}
          </button>
          <p role="alert">{refusal?.()}</p>
          <ReaderNotes notes={refusal ? undefined : solution?.notes} />
        </form>
        <div>
          <p class="muted">{t("swap")}</p>
          <div class="row">
            <button type="button" class="button" onClick={() => setAsked({ seed: host.random() })}>
              {utsuroText("scramble")}
            </button>
            <BringBack
              place={place}
              onChange={(changes) => {
                change(changes);
                setAsked({ position: place.before ?? "" });
              }}
            />
            {solution && moves.length > 0 && (
              <a href={addressOf(puzzle, "train", { position: solution.position })}>{t("playThis")}</a>
            )}
          </div>
        </div>
      </div>
    </div>
  );
}
