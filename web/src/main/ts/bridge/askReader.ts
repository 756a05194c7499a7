import { workerQueue } from "./workerQueue";

/** Gives ScreenshotScreen.java a command. */
export const askReader = workerQueue<"reader">(
  () => new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" }),
);
