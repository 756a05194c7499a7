import type { Problem } from "../bridge/send";
import { translator } from "./language";
import messages from "./messages.json";

export const t = translator(messages);

export function describeProblem(problem: Problem): string {
  if (problem.key === "worker-failed") return t("loadFailed");
  // MessagesTest holds that every problem in Problem.java has a message.
  const key = `problem.${problem.key}` as keyof typeof messages;
  return t(key, Object.fromEntries(problem.details.entries()));
}
