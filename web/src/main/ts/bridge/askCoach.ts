import { type Params, paramItems, type Reply } from "./send";

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function run<View>(command: string, params: Params): Promise<Reply<View>> {
  worker ??= new Worker(new URL("./coach.worker.ts", import.meta.url), { type: "module" });
  const busy = worker;
  return new Promise((resolve) => {
    busy.onmessage = ({ data }) => resolve(JSON.parse(data));
    busy.onerror = () => {
      worker = undefined;
      resolve({ problem: { key: "coach-failed", details: [] } });
    };
    busy.postMessage([command, paramItems(params)]);
  });
}

/**
 * Gives CoachScreen.java a command, in a worker. Questions wait their turn here, where one that nobody wants any more
 * can still be dropped. Returns the function that drops it.
 */
export function askCoach<View>(command: string, params: Params, onReply: (reply: Reply<View>) => void): () => void {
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
}
