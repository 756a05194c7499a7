import type { Problem } from "../bridge/types";
import { translator } from "./language";
import messages from "./messages.json";
import problems from "./problem.messages.json";

export const t = translator(messages);

export function describeProblem(problem: Problem): string {
  if (problem.key === "worker-failed") return t("loadFailed");
  return translator(problems)(problem.key, Object.fromEntries(problem.details.entries()));
}
