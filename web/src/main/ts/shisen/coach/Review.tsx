import { useLayoutEffect, useState } from "preact/hooks";
import { askCoach } from "../../bridge/askCoach";
import { type Params, type Reply, send } from "../../bridge/send";
import { t as gameText } from "../text";
import { Stepper } from "./Stepper";
import { t } from "./text";
import type { ReviewView } from "./view";
import { Waiting } from "./Waiting";

/** The review of the game that is open. */
export function Review({ gravity, onClose }: { gravity: boolean; onClose(): void }) {
  const [reply, setReply] = useState<Reply<ReviewView>>();
  const [step, setStep] = useState<number>();
  useLayoutEffect(() => askCoach("review", send<Params>("shisen", "transcript"), setReply), []);
  if (!reply?.view) {
    return (
      <Waiting title={gameText("review")} problem={reply?.problem}>
        <button type="button" class="button" onClick={onClose}>
          {gameText("backToGame")}
        </button>
      </Waiting>
    );
  }
  const { frames, mistakes, summary } = reply.view;
  const moves = mistakes.map(({ frame }) => frames[frame]?.pair).join(", ");
  return (
    <Stepper
      title={gameText("review")}
      summary={t(`review.${summary}`, { moves })}
      frames={frames}
      mistakes={mistakes}
      mayTurn={!gravity}
      step={step}
      onStep={setStep}
      onClose={onClose}
    />
  );
}
