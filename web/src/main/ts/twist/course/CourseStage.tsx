import { useLayoutEffect, useState } from "preact/hooks";
import type { CourseView, CourseViewExplanation, RunView } from "tsume-bridge";
import { Player } from "./Player";
import { Tile } from "./Tile";
import { cardName, t } from "./text";

const ORIENTATIONS = [undefined, "as-turned", "as-mirrored"] as const;

function Gallery({ step, examples, cards }: CourseViewExplanation & Pick<CourseView, "step">) {
  const perCard = examples.length / cards.length;
  return (
    <div class="ut-gallery" data-step={step}>
      {examples.map((example, index) => {
        const card = cards[Math.floor(index / perCard)];
        const orientation = ORIENTATIONS[index % perCard];
        const caption = card && (orientation ? t(orientation) : cardName(card));
        return (
          <Tile key={index} title={card ? cardName(card) : t(`title.${step}`)} diagram={example}>
            {caption}
          </Tile>
        );
      })}
    </div>
  );
}

/** What takes the board's place: an exercise's explanation, or the card that applied where the player went wrong. */
export function taughtInstead({ course, teaching: { answer }, round, moves }: RunView) {
  if (answer) return <Player key={`${round}/${moves}`} playback={answer.playback} wrongAt={answer.wrongAt} />;
  const [first, second] = course?.explanation?.examples ?? [];
  if (!course?.explanation || !first) return undefined;
  return second ? <Gallery step={course.step} {...course.explanation} /> : <Player playback={first} />;
}

/** The position to draw, which a recognition drill takes away after a moment. */
export function useGlimpse({ position, course, status, round }: RunView): string | null {
  const millis = status === "playing" ? course?.glimpseMillis : undefined;
  const [gone, setGone] = useState(false);
  useLayoutEffect(() => {
    setGone(false);
    if (!millis) return;
    const timer = setTimeout(() => setGone(true), millis);
    return () => clearTimeout(timer);
  }, [millis, round]);
  return millis && gone ? null : position;
}
