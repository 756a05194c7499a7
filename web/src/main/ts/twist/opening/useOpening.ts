import { useLayoutEffect, useState } from "preact/hooks";
import type { PuzzleOpening } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import type { Reply } from "../../bridge/types";
import { describeProblem } from "../../shell/text";
import type { Source } from "../puzzle";
import { count, t } from "../text";

/** About a frame, after which the page gets its turn. */
const BUSY_MILLIS = 15;

/** Searches a slice after another while `wanted`, and stops when the source changes or the page is left. */
export function useOpening(source: Source | undefined, wanted = true) {
  const [reply, setReply] = useState<Reply<PuzzleOpening>>();
  useLayoutEffect(() => {
    setReply(undefined);
    if (!wanted) return;
    // Unlike a timer, a message is not held back in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    function search() {
      const until = performance.now() + BUSY_MILLIS;
      let latest: Reply<PuzzleOpening>;
      do latest = twist.trySend("twist-puzzle", "open", source);
      while (latest.view?.type === "searching" && performance.now() < until);
      if (latest.view?.type === "searching") port2.postMessage(null);
      setReply(latest);
    }
    port1.onmessage = search;
    search();
    return () => {
      port1.onmessage = null;
      port1.close();
    };
  }, [source?.puzzle, source?.metric, wanted]);

  const { view, problem } = reply ?? {};
  const tooMany = view?.type === "too-many" ? t(`tooMany.${view.of}`, { n: count(view.limit) }) : undefined;
  return {
    percent: view?.type === "searching" ? view.percent : undefined,
    refusal: problem ? describeProblem(problem) : tooMany,
    result: view?.type === "opened" ? view : undefined,
  };
}
