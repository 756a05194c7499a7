import { useLayoutEffect } from "preact/hooks";
import type { Answer, GameView } from "tsume-bridge";
import { askCoach } from "../../bridge/askCoach";
import type { Reply } from "../../bridge/types";
import { choice } from "../../shell/settings";
import type { Command } from "./useGame";

export const light = choice("winnable-light", ["off", "on"]);

/** Carries the game's questions to the coach, and the answers back. */
export function useCoach({ question, practice }: GameView, command: Command): void {
  const on = light.current.value === "on";
  useLayoutEffect(() => void command("light", { on }), [on]);

  useLayoutEffect(() => {
    if (!question) return;
    const asked = { question: question.id };
    const onReply = ({ view: answer }: Reply<Answer>) =>
      answer ? command("answer", { ...asked, ...answer }) : command("no-answer", asked);
    return askCoach("coach", question.command, question.params, onReply);
  }, [question?.id]);

  // Loading the solver takes far longer than a hint does.
  useLayoutEffect(
    () => (practice ? askCoach("coach", "judge", { position: "1,1", gravity: false }, () => undefined) : undefined),
    [practice],
  );
}
