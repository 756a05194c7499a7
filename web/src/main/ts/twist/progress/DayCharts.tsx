import type { StatisticsDaySummary } from "tsume-bridge";
import { formatDate } from "../../shell/language";
import { seconds, t } from "../text";
import { SummaryTable } from "./SummaryTable";

const SHORT_DATE = { month: "short", day: "numeric" } as const;

interface Props {
  title: string;
  days: StatisticsDaySummary[];
  figure: "accuracy" | "millis";
  top: number;
  format(value: number | null): string;
}

/** Hidden from screen readers, which get the table. */
function Bars({ title, days, figure, top, format }: Props) {
  const dates = [...new Set([days[0], days.at(-1)])].flatMap((day) => (day ? formatDate(day.day, SHORT_DATE) : []));
  return (
    <div class="ut-days" aria-hidden="true">
      <h3>{title}</h3>
      <div class="ut-bar muted ut-axis">
        <span>{format(top)}</span>
        <span>0</span>
      </div>
      <div class="ut-bar ut-bars">
        {days.map(({ day, summary: { [figure]: value } }) => (
          <i
            key={day}
            title={`${formatDate(day)}: ${format(value)}`}
            style={{ height: `${(100 * (value ?? 0)) / top}%` }}
          />
        ))}
      </div>
      <div class="ut-bar muted ut-dates">
        {dates.map((date) => (
          <span key={date}>{date}</span>
        ))}
      </div>
    </div>
  );
}

export function DayCharts({ days }: { days: StatisticsDaySummary[] }) {
  const longest = 1000 * Math.ceil(Math.max(1, ...days.map(({ summary }) => summary.millis ?? 0)) / 1000);
  const rows = days.map(({ day, summary }) => ({ ...summary, name: formatDate(day, SHORT_DATE) }));
  return (
    <>
      <div class="ut-tiles ut-day-charts">
        <Bars title={t("accuracy")} days={days} figure="accuracy" top={100} format={(share) => `${share}%`} />
        <Bars title={t("time")} days={days} figure="millis" top={longest} format={seconds} />
      </div>
      <details>
        <summary>{t("asTable")}</summary>
        <SummaryTable by="day" rows={rows.reverse()} />
      </details>
    </>
  );
}
