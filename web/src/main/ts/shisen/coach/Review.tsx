import { useLayoutEffect, useState } from "preact/hooks";
import type { GameView, ReviewView } from "tsume-bridge";
import { askCoach } from "../../bridge/askCoach";
import { send } from "../../bridge/send";
import type { Reply } from "../../bridge/types";
import { Button } from "../../shell/Button";
import { returnTo, route, showAddress } from "../../shell/route";
import { gameAddress, t as gameText, reviewAddress } from "../text";
import { Stepper } from "./Stepper";
import { t } from "./text";
import { Waiting } from "./Waiting";

function stepInAddress(): number | undefined {
  const step = Number.parseInt(route.peek().params.review ?? "", 10);
  return Number.isNaN(step) ? undefined : step;
}

/** The review of the game that is open. */
export function Review({ game: { query, gravity } }: { game: GameView }) {
  const [reply, setReply] = useState<Reply<ReviewView>>();
  const [step, setStep] = useState(stepInAddress);
  const close = () => returnTo(gameAddress(query));
  useLayoutEffect(() => showAddress(reviewAddress(query, step)), [step]);
  useLayoutEffect(
    () => (reply ? undefined : askCoach("coach", "review", send("shisen", "transcript"), setReply)),
    [reply],
  );
  if (!reply?.view) {
    return (
      <Waiting title={gameText("review")} problem={reply?.problem}>
        {reply && <Button label={gameText("retry")} primary onClick={() => setReply(undefined)} />}
        <Button label={gameText("backToGame")} onClick={close} />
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
      onClose={close}
    />
  );
}
