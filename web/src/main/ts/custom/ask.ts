import { useLayoutEffect, useState } from "preact/hooks";
import type { Params } from "../bridge/twist";
import type { Problem, Reply } from "../bridge/types";
import { workerQueue } from "../bridge/workerQueue";
import { describeProblem } from "../shell/text";
import { count } from "../twist/text";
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
  /** There when the worker failed, which is no answer to the question. */
  retry?(): void;
}

/** A slice of the search takes a fraction of a second, and a browser tells nobody when it stops a worker. */
const SILENCE_MILLIS = 30_000;

const askWorker = workerQueue(
  () => new Worker(new URL("../bridge/custom.worker.ts", import.meta.url), { type: "module" }),
) as unknown as <View>(
  screen: string,
  command: string,
  params: Params,
  onReply: (reply: Reply<View>) => void,
) => () => void;

function answerOf<View>(view: (View & Obstacle) | undefined, problem: Problem | undefined): Answer<View> {
  if (problem) return { refusal: () => describeProblem(problem) };
  const { searched, pastLimit, limit = 0 }: Obstacle = view ?? {};
  if (pastLimit) return { refusal: () => t(`tooMany.${pastLimit}`, { n: count(limit) }) };
  return searched === undefined ? { view } : { searched };
}

/** Gives CustomScreen.java a command until its search is over. Returns the function that stops asking. */
function ask<View>(command: string, params: Params, onAnswer: (answer: Answer<View>) => void): () => void {
  let drop: () => void;
  let watchdog: number;
  function stop() {
    clearTimeout(watchdog);
    drop();
  }
  function retry() {
    stop();
    onAnswer({ searched: 0 });
    again();
  }
  function again() {
    watchdog = setTimeout(() => {
      drop();
      onAnswer({ retry });
    }, SILENCE_MILLIS);
    drop = askWorker<View & Obstacle>("custom", command, params, ({ view, problem }) => {
      clearTimeout(watchdog);
      const answer = problem?.key === "worker-failed" ? { retry } : answerOf<View>(view, problem);
      if (answer.searched !== undefined) again();
      onAnswer(answer);
    });
  }
  again();
  return stop;
}

/** The latest answer to `params`, if there are any. The last view stays on screen until there is another. */
export function useAnswer<View>(command: string, params: Params | undefined): Answer<View> {
  const [answer, setAnswer] = useState<Answer<View>>({});
  useLayoutEffect(() => {
    if (!params) return setAnswer({});
    return ask<View>(command, params, (latest) => setAnswer(({ view }) => ({ view, ...latest })));
  }, [JSON.stringify(params)]);
  return answer;
}
