import { useLayoutEffect } from "preact/hooks";
import type { Answer, GameView, Question } from "tsume-bridge";
import { askCoach } from "../../bridge/askCoach";
import type { ParamsArgument, Reply } from "../../bridge/types";
import { choice } from "../../shell/settings";

type Tell = <Name extends "answer" | "no-answer" | "light">(
  name: Name,
  ...params: ParamsArgument<"shisen", Name>
) => unknown;

export const light = choice("winnable-light", ["off", "on"]);

let underWay: { id: string; drop(): void } | undefined;

/** Carries the game's question to the coach, in place of any earlier one, and the answer back. */
export function consultCoach(question: Question | null, command: Tell): void {
  if (question?.id === underWay?.id) return;
  underWay?.drop();
  underWay = undefined;
  if (!question) return;
  const asked = { question: question.id };
  const onReply = ({ view: answer }: Reply<Answer>) =>
    answer ? command("answer", { ...asked, ...answer }) : command("no-answer", asked);
  underWay = { id: question.id, drop: askCoach("coach", question.command, question.params, onReply) };
}

/** Tells the game whether the winnable light is on, and has the coach ready where it helps. */
export function useCoach({ coached }: GameView, command: Tell): void {
  const on = light.current.value === "on";
  useLayoutEffect(() => void command("light", { on }), [on]);

  // Loading the solver takes far longer than a hint does.
  useLayoutEffect(
    () => (coached ? askCoach("coach", "judge", { position: "tiles=1,1" }, () => undefined) : undefined),
    [coached],
  );
}
