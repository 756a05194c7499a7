import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Changes, usePageState } from "../../shell/pageState";
import { writeQuery } from "../../shell/query";
import { returnTo, route } from "../../shell/route";
import { meaningIn } from "./SolverRules";
import { useAnswer } from "./useAnswer";
import { useDrawing } from "./useDrawing";
import { useUndo } from "./useUndo";

export type SolverState = ReturnType<typeof useSolverPage>;

/**
 * The solver page's state. An address with `tiles` asks for that board's verdict, unless it has `edit` and no `step`.
 * A solution is an entry of its own in the browser's history, so that Back returns from it to the editor.
 */
export function useSolverPage() {
  const [state, change, push] = usePageState();
  const { tiles = "", seconds } = state;
  const meaning = meaningIn(state);
  const editing = ("edit" in state && !("step" in state)) || !("tiles" in state);
  const [pressedSolve, setPressedSolve] = useState(false);
  const [attempt, setAttempt] = useState(0);
  /** The place in a solution that was closed, to open it there again. */
  const lastStep = useRef(0);

  function revise(changes: Changes) {
    lastStep.current = 0;
    change({ edit: 1, step: undefined, seconds: undefined, ...changes });
  }

  const withWall = (name: string) => ({ wall: meaning.wall ? `${meaning.wall}\n${name}` : name });
  const undo = useUndo(tiles, (text) => revise({ tiles: text }));
  const drawing = useDrawing("solver", { tiles, ...meaning }, attempt, ({ text, wall }, run) => {
    if (wall) change(withWall(wall));
    undo.change(text, run);
  });
  const wanted = pressedSolve || !editing;
  const reply = useAnswer("solver", "solve", { tiles, ...meaning, seconds }, wanted && !drawing.busy, attempt);
  const solution = reply?.view;
  const text = editing ? tiles : (drawing.current?.inLines ?? tiles);

  useLayoutEffect(() => {
    if (!pressedSolve || !reply || drawing.busy) return;
    setPressedSolve(false);
    if (solution?.outcome === "solvable") push({ step: lastStep.current });
    else if (solution) change({ edit: undefined });
  }, [pressedSolve, reply, drawing.busy]);

  // Back has led here, and the stored draft still names the solution.
  useLayoutEffect(() => {
    setPressedSolve(false);
    if (editing) change({});
  }, [route.value]);

  function stop() {
    setPressedSolve(false);
    if (!editing) change({ tiles: text, edit: 1, step: undefined });
  }

  const stopping =
    <Args extends unknown[]>(act: (...args: Args) => void) =>
    (...args: Args) => {
      stop();
      act(...args);
    };

  return {
    text,
    meaning,
    editing,
    drawing,
    solution,
    problem: drawing.problem ?? reply?.problem,
    thinking: wanted && !reply,
    step: state.step === undefined ? undefined : Number(state.step),
    undo: { ...undo, undo: stopping(undo.undo), redo: stopping(undo.redo) },
    type: stopping(undo.change),
    draw: stopping(drawing.draw),
    /** The screenshot whose pictures the tiles have. */
    shot: state.shot,
    dropPictures: () => change({ shot: undefined }),
    changeRules: stopping(revise),
    /** If that mends a board that had a verdict, it gets a new one. */
    treatAsWall(name: string) {
      revise({ tiles: text, ...withWall(name) });
      setPressedSolve(solution !== undefined);
    },
    stop,
    solve(limit?: number) {
      change({ tiles: text, edit: 1, step: undefined, seconds: limit ?? (solution && seconds) });
      if (drawing.problem || solution?.outcome !== "solvable") setAttempt(attempt + 1);
      setPressedSolve(true);
    },
    /** After the worker failed, asks again whatever went unanswered. */
    retry() {
      setAttempt(attempt + 1);
      setPressedSolve(editing && reply !== undefined);
    },
    stepTo(step: number) {
      lastStep.current = step;
      change({ step });
    },
    closeSolution() {
      lastStep.current = Number(state.step) || 0;
      const { step: _, ...editor } = state;
      returnTo(`#/${route.peek().path}?${writeQuery({ ...editor, tiles: text, edit: "1" })}`);
    },
  };
}
