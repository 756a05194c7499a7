import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { EditResult } from "tsume-bridge";
import { askCoach } from "../../bridge/askCoach";
import type { ParamsOf, Problem, ViewOf } from "../../bridge/types";
import type { PageState } from "../../shell/pageState";
import type { Run } from "./useUndo";

export type Edit = Pick<ParamsOf<"solver", "edit">, "edit" | "cell" | "name" | "mirror" | "cells">;

/** The parameter that holds each screen's drawing as text. */
const TEXT_OF = { solver: "tiles", maker: "layout" };

interface Reading<Board> {
  key: string;
  /** The last board that could be read, which is not the text's if there is a problem. */
  board?: Board;
  problem?: Problem;
}

/**
 * Has a screen read a drawing from its parameters, and turn edits of it into new texts. A new `attempt` reads it again.
 */
export function useDrawing<Screen extends keyof typeof TEXT_OF>(
  screen: Screen,
  params: PageState,
  attempt: number,
  onDrawn: (result: EditResult, run: Run) => void,
) {
  type Board = ViewOf<Screen, "read">;
  const either: keyof typeof TEXT_OF = screen;
  const text = params[TEXT_OF[screen]];
  const key = JSON.stringify(params);
  const [reading, setReading] = useState<Reading<Board>>();
  const [edits, setEdits] = useState<{ edit: Edit; run: Run }[]>([]);
  const [drawn, setDrawn] = useState<EditResult>();
  const latest = useRef(onDrawn);
  latest.current = onDrawn;
  const wasDrawn = drawn !== undefined && drawn.text === text;
  const refuse = (problem: Problem) => setReading((old) => ({ key, board: old?.board, problem }));

  useLayoutEffect(
    () =>
      askCoach(either, "read", params, ({ view, problem }) =>
        problem ? refuse(problem) : setReading({ key, board: view as Board }),
      ),
    [key, attempt],
  );

  // Taps may come faster than answers, and each applies to the text that the one before it left.
  const [next] = edits;
  useLayoutEffect(() => {
    if (!next) return;
    return askCoach(either, "edit", { ...params, ...next.edit }, ({ view, problem }) => {
      setEdits((waiting) => (view ? waiting.slice(1) : []));
      if (!view) return refuse(problem);
      setDrawn({ ...view, lossy: view.lossy || (wasDrawn && drawn.lossy) });
      if (view.text !== text) latest.current(view, next.run);
    });
  }, [next, key]);

  return {
    board: reading?.board,
    problem: reading?.problem,
    /** The board, once it is known to be this very text's. */
    current: reading?.key === key && !reading.problem ? reading.board : undefined,
    wasDrawn,
    lossy: wasDrawn && drawn.lossy,
    busy: next !== undefined,
    draw: (edit: Edit, run?: Run) => setEdits((waiting) => [...waiting, { edit, run }]),
  };
}
