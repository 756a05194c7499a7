import type { Problem } from "../bridge/send";
import { translator } from "./language";
import messages from "./messages.json";
import problems from "./problem.messages.json";

export const t = translator(messages);

export function describeProblem(problem: Problem): string {
  if (problem.key === "worker-failed") return t("loadFailed");
  // MessagesTest holds that every problem in Problem.java has a message.
  return translator(problems)(problem.key as keyof typeof problems, Object.fromEntries(problem.details.entries()));
}
