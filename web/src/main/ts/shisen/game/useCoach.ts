import { useLayoutEffect } from "preact/hooks";
import { askCoach } from "../../bridge/askCoach";
import type { Params } from "../../bridge/send";
import { choice } from "../../shell/settings";
import type { GameView } from "../view";
import type { Command } from "./useGame";

export const light = choice("winnable-light", ["off", "on"]);

/** Carries the game's questions to the coach, and the answers back. */
export function useCoach({ question, practice }: GameView, command: Command): void {
  const on = light.current.value === "on";
  useLayoutEffect(() => void command("light", { on }), [on]);

  useLayoutEffect(() => {
    if (!question) return;
    return askCoach<Params>(question.command, question.params, ({ view: answer }) =>
      command("answer", { ...answer, question: question.id }),
    );
  }, [question?.id]);

  // Loading the solver takes far longer than a hint does.
  useLayoutEffect(() => (practice ? askCoach("judge", { position: "1,1" }, () => undefined) : undefined), [practice]);
}
