import { type Params, paramItems, type Reply } from "./send";

/** Most answers come sooner than a fresh worker could start. */
const PATIENCE_MILLIS = 1000;

/**
 * Makes the function that gives a Java screen in a worker a command. That function returns one that drops the question.
 * Questions wait their turn here, and a dropped one that is slow to finish is stopped along with its worker.
 */
export function workerQueue(start: () => Worker) {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function run<View>(command: string, params: Params, dropped: AbortSignal): Promise<Reply<View>> {
    worker ??= start();
    const busy = worker;
    return new Promise((resolve) => {
      let answered = false;
      const giveUp = () => {
        if (answered) return;
        answered = true;
        busy.terminate();
        worker = undefined;
        resolve({ problem: { key: "worker-failed", details: [] } });
      };
      busy.onmessage = ({ data }) => {
        answered = true;
        resolve(JSON.parse(data));
      };
      busy.onerror = giveUp;
      dropped.onabort = () => setTimeout(giveUp, PATIENCE_MILLIS);
      busy.postMessage([command, paramItems(params)]);
    });
  }

  return <View>(command: string, params: Params, onReply: (reply: Reply<View>) => void): (() => void) => {
    const question = new AbortController();
    queue = queue
      .then(async () => {
        if (question.signal.aborted) return;
        const reply = await run<View>(command, params, question.signal);
        if (!question.signal.aborted) onReply(reply);
      })
      .catch(reportError);
    return () => question.abort();
  };
}
