import { type Params, paramItems, type Reply } from "./send";

/**
 * Makes the function that gives a Java screen in a worker a command. Questions wait their turn here, where one that
 * nobody wants any more can still be dropped. That function returns the one that drops it.
 */
export function workerQueue(start: () => Worker) {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function run<View>(command: string, params: Params): Promise<Reply<View>> {
    worker ??= start();
    const busy = worker;
    return new Promise((resolve) => {
      busy.onmessage = ({ data }) => resolve(JSON.parse(data));
      busy.onerror = () => {
        busy.terminate();
        worker = undefined;
        resolve({ problem: { key: "worker-failed", details: [] } });
      };
      busy.postMessage([command, paramItems(params)]);
    });
  }

  return <View>(command: string, params: Params, onReply: (reply: Reply<View>) => void): (() => void) => {
    let wanted = true;
    queue = queue
      .then(async () => {
        const reply = wanted && (await run<View>(command, params));
        if (reply && wanted) onReply(reply);
      })
      .catch(reportError);
    return () => {
      wanted = false;
    };
  };
}
