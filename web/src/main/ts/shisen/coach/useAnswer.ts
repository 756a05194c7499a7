import { useLayoutEffect, useState } from "preact/hooks";
import { askCoach } from "../../bridge/askCoach";
import type { CommandOf, ParamsOf, Reply, ScreenOf, ViewOf } from "../../bridge/types";

/** The worker's answer to this very question, which is asked only while it is wanted. A new `attempt` asks again. */
export function useAnswer<Screen extends ScreenOf<"coach">, Command extends CommandOf<Screen>>(
  screen: Screen,
  command: Command,
  question: ParamsOf<Screen, Command>,
  wanted: boolean,
  attempt: number,
): Reply<ViewOf<Screen, Command>> | undefined {
  const key = JSON.stringify([question, attempt]);
  const [answer, setAnswer] = useState<{ key: string; reply: Reply<ViewOf<Screen, Command>> }>();
  const reply = answer?.key === key ? answer.reply : undefined;
  const asking = wanted && !reply;
  useLayoutEffect(
    () => (asking ? askCoach(screen, command, question, (got) => setAnswer({ key, reply: got })) : undefined),
    [key, asking],
  );
  return reply;
}
