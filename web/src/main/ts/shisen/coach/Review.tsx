import { useLayoutEffect, useState } from "preact/hooks";
import type { GameView, ReviewView } from "tsume-bridge";
import { askCoach } from "../../bridge/askCoach";
import { send } from "../../bridge/send";
import type { Reply } from "../../bridge/types";
import { Button } from "../../shell/Button";
import { returnTo, route, showAddress } from "../../shell/route";
import { isStall } from "../speed/PaceChart";
import { gameAddress, t as gameText, reviewAddress } from "../text";
import { Stepper } from "./Stepper";
import { t } from "./text";
import { Waiting } from "./Waiting";

function stepInAddress(): number | undefined {
  const step = Number.parseInt(route.peek().params.review ?? "", 10);
  return Number.isNaN(step) ? undefined : step;
}

function summarise({ frames, mistakes, times, summary }: ReviewView): string {
  const verdict = t(`review.${summary}`, { moves: mistakes.map(({ frame }) => frames[frame]?.pair).join(", ") });
  const stalls = times.filter(isStall).length;
  if (stalls > 0) return `${verdict} ${t("review.stalls", { stalls })}`;
  return times.length === 0 && frames.some(({ move }) => move) ? `${verdict} ${t("review.untimed")}` : verdict;
}

/** The review of the game that is open. */
export function Review({ game: { query, names, race }, mayTurn }: { game: GameView; mayTurn: boolean }) {
  const [reply, setReply] = useState<Reply<ReviewView>>();
  const [step, setStep] = useState(stepInAddress);
  const close = () => returnTo(gameAddress(query, race?.code));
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
  const { frames, mistakes, times } = reply.view;
  return (
    <Stepper
      title={gameText("review")}
      summary={summarise(reply.view)}
      frames={frames}
      mistakes={mistakes}
      times={times}
      mayTurn={mayTurn}
      names={names}
      step={step}
      onStep={setStep}
      onClose={close}
    />
  );
}
