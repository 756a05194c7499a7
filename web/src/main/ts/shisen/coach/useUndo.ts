import { useRef } from "preact/hooks";

const MOST_STEPS = 200;

export type Undo = ReturnType<typeof useUndo>;

/** Remembers the earlier values of a text, which is kept elsewhere and changed with `show`. */
export function useUndo(text: string, show: (text: string) => void) {
  const steps = useRef({ past: [] as string[], future: [] as string[], typing: false }).current;

  function move(from: string[], to: string[]) {
    const wanted = from.pop();
    if (wanted === undefined) return;
    to.push(text);
    steps.typing = false;
    show(wanted);
  }

  return {
    /** A run of typing is one step. */
    change(next: string, typing = false) {
      if (!(typing && steps.typing)) steps.past = [...steps.past, text].slice(-MOST_STEPS);
      steps.future = [];
      steps.typing = typing;
      show(next);
    },
    canUndo: steps.past.length > 0,
    canRedo: steps.future.length > 0,
    undo: () => move(steps.past, steps.future),
    redo: () => move(steps.future, steps.past),
  };
}
