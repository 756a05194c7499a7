import { workerQueue } from "./workerQueue";

/** Gives CoachScreen.java or SolverScreen.java a command. */
export const askCoach = workerQueue<"coach">(
  () => new Worker(new URL("./coach.worker.ts", import.meta.url), { type: "module" }),
);
