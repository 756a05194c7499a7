import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ReadBoard, SolverScreenEdited } from "tsume-bridge";
import { askCoach } from "../../bridge/askCoach";
import type { ParamsOf, Problem } from "../../bridge/types";

export type Edit = Omit<ParamsOf<"solver", "edit">, "tiles">;

interface Reading {
  text: string;
  /** The last board that could be read, which is not the text's if there is a problem. */
  board?: ReadBoard;
  problem?: Problem;
}

/**
 * Has the solver read a text as a board, and turn edits of the drawing into new texts. A new `attempt` reads it again.
 */
export function useDrawing(text: string, attempt: number, onDrawn: (text: string) => void) {
  const [reading, setReading] = useState<Reading>();
  const [edits, setEdits] = useState<Edit[]>([]);
  const [drawn, setDrawn] = useState<SolverScreenEdited>();
  const latest = useRef(onDrawn);
  latest.current = onDrawn;
  const wasDrawn = drawn?.text === text;

  useLayoutEffect(
    () =>
      askCoach("solver", "read", { tiles: text }, ({ view, problem }) =>
        setReading((old) => {
          if (!view) return { text, board: old?.board, problem };
          // A name stays on the palette when its last tile is painted over.
          return { text, board: wasDrawn && old?.board ? { ...view, palette: old.board.palette } : view };
        }),
      ),
    [text, attempt],
  );

  // Taps may come faster than answers, and each applies to the text that the one before it left.
  const [next] = edits;
  useLayoutEffect(() => {
    if (!next) return;
    return askCoach("solver", "edit", { tiles: text, ...next }, ({ view, problem }) => {
      setEdits((waiting) => (view ? waiting.slice(1) : []));
      if (!view) return setReading((old) => ({ text, board: old?.board, problem }));
      setDrawn({ text: view.text, lossy: view.lossy || (wasDrawn && drawn.lossy) });
      if (view.text !== text) latest.current(view.text);
    });
  }, [next, text]);

  return {
    board: reading?.board,
    problem: reading?.problem,
    /** The board, once it is known to be this very text's. */
    current: reading?.text === text && !reading.problem ? reading.board : undefined,
    lossy: wasDrawn && drawn.lossy,
    busy: next !== undefined,
    draw: (edit: Edit) => setEdits((waiting) => [...waiting, edit]),
  };
}
