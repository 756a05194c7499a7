import type { Modules } from "tsume-bridge";
import { type Message, READY } from "./serve";
import { type CommandOf, type ParamsOf, paramItems, type Reply, type ScreenOf, type ViewOf } from "./types";

/** Most answers come sooner than a fresh worker could start. */
const PATIENCE_MILLIS = 1000;
/** A download that stalls raises no error. */
const LOAD_MILLIS = 20_000;

const FAILED: Reply<never> = { problem: { key: "worker-failed", details: [] } };

/** Starts a worker that reports an error if it has not said in time that it is ready. */
function startWatched(start: () => Worker): Worker {
  const worker = start();
  const stalled = setTimeout(() => worker.dispatchEvent(new Event("error")), LOAD_MILLIS);
  worker.addEventListener("message", () => clearTimeout(stalled), { once: true });
  return worker;
}

/**
 * Makes the function that gives a Java screen in a worker a command. That function returns one that drops the question.
 * Questions wait their turn here, and a dropped one that is slow to finish is stopped along with its worker.
 * A screen may give early replies before the `last`.
 */
export function workerQueue<Module extends keyof Modules>(start: () => Worker, patienceMillis = PATIENCE_MILLIS) {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function run<View>(
    message: Message,
    dropped: AbortSignal,
    onInterim: (reply: Reply<View>) => void,
  ): Promise<Reply<View>> {
    worker ??= startWatched(start);
    const busy = worker;
    return new Promise((resolve) => {
      let answered = false;
      const giveUp = () => {
        if (answered) return;
        answered = true;
        busy.terminate();
        worker = undefined;
        resolve(FAILED);
      };
      busy.onmessage = ({ data }) => {
        if (data === READY) return;
        if (data.interim) return onInterim(JSON.parse(data.interim));
        answered = true;
        resolve(JSON.parse(data));
      };
      busy.onerror = giveUp;
      dropped.onabort = () => setTimeout(giveUp, patienceMillis);
      busy.postMessage(message);
    });
  }

  return <Screen extends ScreenOf<Module>, Command extends CommandOf<Screen>>(
    screen: Screen,
    command: Command,
    params: ParamsOf<Screen, Command>,
    onReply: (reply: Reply<ViewOf<Screen, Command>>, last: boolean) => void,
    pixels?: Int32Array,
  ): (() => void) => {
    const question = new AbortController();
    queue = queue
      .then(async () => {
        if (question.signal.aborted) return;
        // A browser that forbids workers throws as soon as one is made.
        const reply = await run<ViewOf<Screen, Command>>(
          [screen, command, paramItems(params), pixels],
          question.signal,
          (interim) => question.signal.aborted || onReply(interim, false),
        ).catch(() => FAILED);
        if (!question.signal.aborted) onReply(reply, true);
      })
      .catch(reportError);
    return () => question.abort();
  };
}
