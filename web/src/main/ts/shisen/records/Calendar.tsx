import { useState } from "preact/hooks";
import type { DailyView } from "tsume-bridge";
import { IconButton } from "../../shell/Icon";
import { formatDate } from "../../shell/language";
import { route, showAddress } from "../../shell/route";
import { formatTime, gameAddress, t } from "../text";

function isoDate(year: number, monthIndex: number, day: number): string {
  return new Date(Date.UTC(year, monthIndex, day)).toISOString().slice(0, 10);
}

function Day({ date, view }: { date: string; view: DailyView }) {
  const number = Number(date.slice(8));
  if (date > view.today) return <span class="day future">{number}</span>;
  const result = view.days[date];
  const state = result ? (result.onTheDay ? "on-the-day" : "later") : "open";
  const time = result ? formatTime(result.total) : "";
  return (
    <a
      class={`day ${state}`}
      href={gameAddress(`daily=${date}`)}
      aria-label={`${formatDate(date, { dateStyle: "long" })}: ${t(`day.${state}`, { time })}`}
      aria-current={date === view.today ? "date" : undefined}
    >
      <span>
        {number}
        {result?.onTheDay && <span class="day-star">★</span>}
      </span>
      <small>{time}</small>
    </a>
  );
}

export function Calendar({ view }: { view: DailyView }) {
  // The month is in the address alone, so that the bare address always opens on today.
  const [chosen, setChosen] = useState(route.value.params.month ?? "");
  const thisMonth = view.today.slice(0, 7);
  const month = new Date(/^[12]\d{3}-(0[1-9]|1[0-2])$/.test(chosen) && chosen < thisMonth ? chosen : thisMonth);
  const dayOfMonth = (day: number, months = 0) => isoDate(month.getUTCFullYear(), month.getUTCMonth() + months, day);
  const first = dayOfMonth(1);
  const lead = new Date(first).getUTCDay();
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => dayOfMonth(week * 7 + weekday - lead + 1)),
  );
  const inMonth = (date: string) => date.slice(0, 7) === first.slice(0, 7);

  function turn(months: number) {
    const next = dayOfMonth(1, months).slice(0, 7);
    setChosen(next);
    showAddress(`#/shisen/daily${next === thisMonth ? "" : `?month=${next}`}`);
  }

  return (
    <div class="card calendar">
      <div class="calendar-head">
        <IconButton icon="back" label={t("month.previous")} rapid onClick={() => turn(-1)} />
        <h2 aria-live="polite">{formatDate(first, { year: "numeric", month: "long" })}</h2>
        <IconButton
          icon="forward"
          label={t("month.next")}
          disabled={inMonth(view.today)}
          rapid
          onClick={() => turn(1)}
        />
      </div>
      <table>
        <thead>
          <tr>
            {weeks[0]?.map((date) => (
              <th key={date} scope="col">
                {formatDate(date, { weekday: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks
            .filter((week) => week.some(inMonth))
            .map((week) => (
              <tr key={week[0]}>
                {week.map((date) => (
                  <td key={date}>{inMonth(date) && <Day date={date} view={view} />}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
