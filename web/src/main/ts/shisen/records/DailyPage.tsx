import { useStored } from "../../bridge/send";
import { CopyButton } from "../../shell/CopyButton";
import { dailyBoast, formatBest, gameAddress, t } from "../text";
import { Calendar } from "./Calendar";
import { RecordsFrame } from "./RecordsFrame";

export function DailyPage() {
  const view = useStored("shisen-records", "daily");
  const cleared = view.days[view.today];
  const result = cleared?.onTheDay ? cleared : undefined;
  return (
    <RecordsFrame title={t("daily")}>
      <dl class="figures">
        <div>
          <dt>{t("today")}</dt>
          <dd>{formatBest(result?.total ?? null)}</dd>
        </div>
        <div>
          <dt>{t("streak")}</dt>
          <dd data-streak>{view.streak}</dd>
        </div>
        <div>
          <dt>{t("streak.longest")}</dt>
          <dd>{view.longestStreak}</dd>
        </div>
      </dl>
      {result ? (
        <CopyButton label={t("daily.copy")} text={dailyBoast(view.today, result, view.streak)} />
      ) : (
        <a class="button primary" href={gameAddress("daily=today")}>
          {t("daily.play")}
        </a>
      )}
      <Calendar view={view} />
      <p class="muted">{t("daily.about")}</p>
    </RecordsFrame>
  );
}
