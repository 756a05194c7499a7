import { useLayoutEffect, useState } from "preact/hooks";
import type { PuzzleOpening } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import type { Reply } from "../../bridge/types";
import type { Source } from "../puzzle";

/** About a frame, after which the page gets its turn. */
const BUSY_MILLIS = 15;

/** Searches a slice after another, and stops when the page is left. */
export function useOpening(source: Source | undefined) {
  const [reply, setReply] = useState<Reply<PuzzleOpening>>();
  useLayoutEffect(() => {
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
  }, []);

  return reply;
}
