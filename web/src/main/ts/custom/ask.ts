import { useLayoutEffect, useState } from "preact/hooks";
import type { Params, Problem } from "../bridge/send";
import { workerQueue } from "../bridge/workerQueue";
import { describeProblem } from "../shell/text";
import { count } from "../utsuro/text";
import { t } from "./text";

/** PastedPuzzle.java: what any command gets in place of its view. */
interface Obstacle {
  searched?: number;
  pastLimit?: "positions" | "moves";
  limit?: number;
}

/** A refusal is worded when it is drawn, so that it follows the language. */
export interface Answer<View> {
  view?: View;
  /** The percentage, while the search goes on. */
  searched?: number;
  refusal?(): string;
}

const askWorker = workerQueue(
  () => new Worker(new URL("../bridge/custom.worker.ts", import.meta.url), { type: "module" }),
);

function answerOf<View>(view: (View & Obstacle) | undefined, problem: Problem | undefined): Answer<View> {
  if (problem) return { refusal: () => describeProblem(problem) };
  const { searched, pastLimit, limit = 0 }: Obstacle = view ?? {};
  if (pastLimit) return { refusal: () => t(`tooMany.${pastLimit}`, { n: count(limit) }) };
  return searched === undefined ? { view } : { searched };
}

/** Gives CustomScreen.java a command until its search is over. Returns the function that stops asking. */
export function ask<View>(command: string, params: Params, onAnswer: (answer: Answer<View>) => void): () => void {
  let drop: () => void;
  function again() {
    drop = askWorker<View & Obstacle>(command, params, ({ view, problem }) => {
      const answer = answerOf<View>(view, problem);
      if (answer.searched !== undefined) again();
      onAnswer(answer);
    });
  }
  again();
  return () => drop();
}

/** The latest answer, which stays on screen while the next question is on its way. */
export function useAnswer<View>(command: string, params: Params): Answer<View> {
  const [answer, setAnswer] = useState<Answer<View>>({});
  useLayoutEffect(() => ask<View>(command, params, setAnswer), [JSON.stringify(params)]);
  return answer;
}
