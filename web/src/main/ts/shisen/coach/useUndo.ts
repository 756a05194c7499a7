import { useRef } from "preact/hooks";

const MOST_STEPS = 200;

/** Changes of one run, such as a spell of typing or a drag, are undone together. Any value but undefined names a run. */
export type Run = unknown;

export type Undo = ReturnType<typeof useUndo>;

/** Remembers the earlier values of a text, which is kept elsewhere and changed with `show`. */
export function useUndo(text: string, show: (text: string) => void) {
  const steps = useRef({ past: [] as string[], future: [] as string[], run: undefined as Run }).current;

  function move(from: string[], to: string[]) {
    const wanted = from.pop();
    if (wanted === undefined) return;
    to.push(text);
    steps.run = undefined;
    show(wanted);
  }

  return {
    change(next: string, run?: Run) {
      if (run === undefined || run !== steps.run) steps.past = [...steps.past, text].slice(-MOST_STEPS);
      steps.future = [];
      steps.run = run;
      show(next);
    },
    canUndo: steps.past.length > 0,
    canRedo: steps.future.length > 0,
    undo: () => move(steps.past, steps.future),
    redo: () => move(steps.future, steps.past),
  };
}
