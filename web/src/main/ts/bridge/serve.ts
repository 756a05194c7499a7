export const READY = "ready";

export type Message = [screen: string, command: string, params: string[], pixels?: Int32Array];

/** A worker's side of workerQueue.ts. */
export function serve(ask: (...message: Message) => string): void {
  addEventListener("message", ({ data }: MessageEvent<Message>) => postMessage(ask(...data)));
  postMessage(READY);
}

/** Sends a reply that a better one will follow. */
export function tell(interim: string): void {
  postMessage({ interim });
}
