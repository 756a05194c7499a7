import { useStored } from "../../bridge/send";
import { LinkButton } from "../../shell/Button";
import { CopyButton } from "../../shell/CopyButton";
import { Figures } from "../../shell/Figures";
import { boast, formatBest, gameAddress, t } from "../text";
import { Calendar } from "./Calendar";
import { RecordsFrame } from "./RecordsFrame";

export function DailyPage() {
  const view = useStored("shisen-records", "daily");
  const { race } = useStored("shisen-records", "challenge");
  const cleared = view.days[view.today];
  const result = cleared?.onTheDay ? cleared : undefined;
  return (
    <RecordsFrame title={t("daily")}>
      <Figures
        items={[
          [t("today"), formatBest(result?.total ?? null)],
          [t("streak"), <span data-streak>{view.streak}</span>],
          [t("streak.longest"), view.longestStreak],
        ]}
      />
      {result ? (
        <CopyButton
          label={t("daily.copy")}
          text={boast(
            t("daily.boast", { day: view.today }),
            result,
            view.streak,
            gameAddress(`daily=${view.today}`, race),
          )}
        />
      ) : (
        <LinkButton label={t("daily.play")} primary href={gameAddress("daily=today")} />
      )}
      <Calendar view={view} />
      <p class="muted">{t("daily.about")}</p>
    </RecordsFrame>
  );
}
