import { useLayoutEffect, useState } from "preact/hooks";
import type { Solution } from "tsume-bridge";
import { askCoach } from "../../bridge/askCoach";
import type { ParamsOf, Reply } from "../../bridge/types";

/** The solver's answer to this very question, which is asked only while it is wanted. A new `attempt` asks again. */
export function useSolution(
  question: ParamsOf<"solver", "solve">,
  wanted: boolean,
  attempt: number,
): Reply<Solution> | undefined {
  const key = JSON.stringify([question, attempt]);
  const [answer, setAnswer] = useState<{ key: string; reply: Reply<Solution> }>();
  const reply = answer?.key === key ? answer.reply : undefined;
  const asking = wanted && !reply;
  useLayoutEffect(
    () => (asking ? askCoach("solver", "solve", question, (got) => setAnswer({ key, reply: got })) : undefined),
    [key, asking],
  );
  return reply;
}
