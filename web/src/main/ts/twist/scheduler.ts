import { createEmptyCard, fsrs, type Grade } from "ts-fsrs";

// Without fuzz, the same history gives the same date in every tab. ReviewQueue.java takes the steps within a sitting.
const scheduler = fsrs({ enable_fuzz: false, learning_steps: [], relearning_steps: [] });

export function reviewDueAt(instants: ArrayLike<number>, ratings: ArrayLike<number>): number {
  let card = createEmptyCard(instants[0]);
  for (const [index, instant] of Array.from(instants).entries()) {
    // A device's clock can be set back, and FSRS refuses a review before the last.
    const at = Math.max(instant, card.last_review?.getTime() ?? 0);
    card = scheduler.next(card, at, ratings[index] as Grade).card;
  }
  return card.due.getTime();
}
