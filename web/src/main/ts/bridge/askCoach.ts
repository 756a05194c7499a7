import { workerQueue } from "./workerQueue";

/** Gives CoachScreen.java a command. */
export const askCoach = workerQueue(
  () => new Worker(new URL("./coach.worker.ts", import.meta.url), { type: "module" }),
);
