export const READY = "ready";

/** A worker's side of workerQueue.ts. */
export function serve(ask: (command: string, params: string[]) => string): void {
  addEventListener("message", ({ data: [command, params] }: MessageEvent<[string, string[]]>) => {
    postMessage(ask(command, params));
  });
  postMessage(READY);
}
