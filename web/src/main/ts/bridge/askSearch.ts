import { workerQueue } from "./workerQueue";

/** Gives SearchScreen.java a command. A dropped search would run to its time limit, so it is ended at once. */
export const askSearch = workerQueue<"search">(
  () => new Worker(new URL("./search.worker.ts", import.meta.url), { type: "module" }),
  0,
);
