import { useLayoutEffect, useState } from "preact/hooks";
import { askCoach } from "../../bridge/askCoach";
import type { Params, Reply } from "../../bridge/send";
import type { Solution } from "./view";

/** The solver's answer to this very question, which is asked only while it is wanted. A new `attempt` asks again. */
export function useSolution(question: Params, wanted: boolean, attempt: number): Reply<Solution> | undefined {
  const key = JSON.stringify([question, attempt]);
  const [answer, setAnswer] = useState<{ key: string; reply: Reply<Solution> }>();
  const reply = answer?.key === key ? answer.reply : undefined;
  const asking = wanted && !reply;
  useLayoutEffect(
    () => (asking ? askCoach<Solution>("solver.solve", question, (got) => setAnswer({ key, reply: got })) : undefined),
    [key, asking],
  );
  return reply;
}
