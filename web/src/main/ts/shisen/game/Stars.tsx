import "./stars.css";
import type { GameViewStars } from "tsume-bridge";
import { formatTime, t } from "../text";

/** A level's three stars, each over what earns it. */
export function Stars({ stars, parSeconds }: { stars: GameViewStars; parSeconds: number }) {
  const goals = [
    [t("stars.cleared"), true],
    [t("stars.inPar", { time: formatTime(parSeconds) }), stars.inPar],
    [t("stars.unaided"), stars.unaided],
  ] as const;
  return (
    <ul class="won-stars" data-stars={stars.count}>
      {goals.map(([goal, earned]) => (
        <li key={goal} class={earned ? "earned" : undefined}>
          <svg viewBox="0 0 24 24" role="img" aria-label={t(earned ? "stars.earned" : "stars.missed")}>
            <path d="M12 2.5l2.9 6.2 6.8.9-5 4.7 1.3 6.7-6-3.3-6 3.3 1.3-6.7-5-4.7 6.8-.9z" />
          </svg>
          {goal}
        </li>
      ))}
    </ul>
  );
}
