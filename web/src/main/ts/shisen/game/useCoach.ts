import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { askCoach } from "../../bridge/askCoach";
import { type Params, send } from "../../bridge/send";
import { choice } from "../../shell/settings";
import type { ReviewView } from "../coach/view";
import type { GameView } from "../view";
import { type Command, isRunning } from "./useGame";

export const light = choice("winnable-light", ["off", "on"]);

/** Carries questions from the game to the coach, and the answers back. The game decides what follows from them. */
export function useCoach(view: GameView, command: Command) {
  const { position, gravity } = view;
  const [thinking, setThinking] = useState(false);
  const dropRequest = useRef<() => void>(undefined);
  const watched = isRunning(view) && view.outlook === null && (view.trap !== null || light.current.value === "on");

  useLayoutEffect(() => {
    if (position === null || !watched) return;
    return askCoach<Params>(
      "judge",
      { position, gravity },
      ({ view: verdict }) => verdict && command("verdict", verdict),
    );
  }, [position, watched]);

  // Loading the solver takes far longer than a hint does.
  useLayoutEffect(
    () => (view.practice ? askCoach("judge", { position: "AA" }, () => undefined) : undefined),
    [view.practice],
  );

  useLayoutEffect(() => {
    setThinking(false);
    return () => dropRequest.current?.();
  }, [position]);

  function request<View>(question: string, params: Params, onAnswer: (answer: View | undefined) => void) {
    dropRequest.current?.();
    setThinking(true);
    dropRequest.current = askCoach<View>(question, params, (reply) => {
      setThinking(false);
      onAnswer(reply.view);
    });
  }

  return {
    thinking,
    hint() {
      const plainHint = () => command("act", { action: "hint" });
      if (position === null || !view.practice || view.status !== "playing" || view.hint.length > 0) plainHint();
      else
        request<Params>("judge", { position, gravity }, (verdict) =>
          command("verdict", { position, outlook: "undecided", ...verdict, hint: true }),
        );
    },
    rewind() {
      request<ReviewView>("review", send<Params>("shisen", "transcript"), (review) => {
        const undos = review?.undos ?? undefined;
        command("rewind", { position: position ?? "", ...(undos !== undefined && { undos }) });
      });
    },
  };
}
