import type { ProgressViewOnDay as OnDay } from "tsume-bridge";
import { formatDate } from "../../shell/language";
import { seconds, t } from "../text";
import { SummaryTable } from "./SummaryTable";

const SHORT_DATE = { month: "short", day: "numeric" } as const;

interface Props {
  title: string;
  days: OnDay[];
  top: number;
  value(day: OnDay): number | null;
  format(value: number | null): string;
}

/** Hidden from screen readers, which get the table. */
function Bars({ title, days, top, value, format }: Props) {
  const dates = [...new Set([days[0], days.at(-1)])].flatMap((day) => (day ? formatDate(day.day, SHORT_DATE) : []));
  return (
    <div class="ut-days" aria-hidden="true">
      <h3>{title}</h3>
      <div class="ut-axis">
        <span>{format(top)}</span>
        <span>0</span>
      </div>
      <div class="ut-bars">
        {days.map((day) => (
          <i
            key={day.day}
            title={`${formatDate(day.day)}: ${format(value(day))}`}
            style={{ height: `${(100 * (value(day) ?? 0)) / top}%` }}
          />
        ))}
      </div>
      <div class="ut-dates">
        {dates.map((date) => (
          <span key={date}>{date}</span>
        ))}
      </div>
    </div>
  );
}

export function DayCharts({ days }: { days: OnDay[] }) {
  const longest = 1000 * Math.ceil(Math.max(1, ...days.map(({ millis }) => millis ?? 0)) / 1000);
  return (
    <>
      <div class="ut-day-charts">
        <Bars
          title={t("accuracy")}
          days={days}
          top={100}
          value={(day) => day.accuracy}
          format={(share) => `${share}%`}
        />
        <Bars title={t("time")} days={days} top={longest} value={(day) => day.millis} format={seconds} />
      </div>
      <details>
        <summary>{t("asTable")}</summary>
        <SummaryTable by="day" rows={[...days].reverse()} name={({ day }) => formatDate(day, SHORT_DATE)} />
      </details>
    </>
  );
}
