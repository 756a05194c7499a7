import { useRef, useState } from "preact/hooks";
import { host } from "../../bridge/host";
import { type Changes, usePageState } from "../../shell/pageState";
import { useAnswer } from "../coach/useAnswer";
import { useDrawing } from "../coach/useDrawing";
import { useUndo } from "../coach/useUndo";

export type Maker = ReturnType<typeof useMaker>;

/** The editor's state. An address with a `seed` shows that deal, and any change to the design takes it away. */
export function useMaker() {
  const [state, change] = usePageState();
  const { brush: _, mirror: __, seed, ...design } = state;
  const { layout = "" } = design;
  const [attempt, setAttempt] = useState(0);
  const revise = (changes: Changes) => change({ ...changes, seed: undefined });
  const undo = useUndo(layout, (code) => revise({ layout: code }));
  const drawing = useDrawing("maker", { ...design, layout }, attempt, ({ text }, run) => undo.change(text, run));

  const settled = !drawing.busy && drawing.current !== undefined;
  const checked = useAnswer("maker", "check", design, settled, attempt);
  const dealing = settled && seed !== undefined && checked?.view !== undefined;
  const dealt = useAnswer("maker", "deal", { ...design, seed }, dealing, attempt);
  const graded = useAnswer("maker", "grade", { ...design, seed }, dealing && dealt?.view !== undefined, attempt);

  // The last answers stay up until the next come, or the page would jump at every tap.
  const last = useRef({ checked, dealt }).current;
  last.checked = checked ?? last.checked;
  last.dealt = seed === undefined ? undefined : (dealt ?? last.dealt);

  return {
    state,
    change,
    revise,
    undo,
    drawing,
    counts: last.checked?.view,
    problem: drawing.problem ?? last.checked?.problem ?? dealt?.problem ?? graded?.problem,
    dealt: last.dealt?.view,
    graded: graded?.view,
    deal: () => change({ seed: host.random() % 100_000 }),
    retry: () => setAttempt(attempt + 1),
  };
}
