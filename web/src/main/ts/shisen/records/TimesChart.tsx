import type { PresetHistory } from "tsume-bridge";
import { formatDate } from "../../shell/language";
import { formatTime, t } from "../text";

const HEIGHT = 200;
const PLOT_TOP = 10;
const PLOT_BOTTOM = 172;
const MOST_GRID_LINES = 5;
const ROUND_SECONDS = [5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];
const MOST_LARGE_DOTS = 60;

/** Times by game. Horizontal places are percentages, so the text keeps its size at any width. */
export function TimesChart({ history: { wins, best } }: { history: PresetHistory }) {
  const slowest = wins.reduce((most, win) => Math.max(most, win.total), 1);
  const step =
    ROUND_SECONDS.find((seconds) => slowest / seconds <= MOST_GRID_LINES) ?? 3600 * Math.ceil(slowest / 18000);
  const lines = Math.ceil(slowest / step);
  const y = (seconds: number) => PLOT_BOTTOM - (seconds / (lines * step)) * (PLOT_BOTTOM - PLOT_TOP);
  const x = (index: number) => `${wins.length === 1 ? 50 : 2 + (96 * index) / (wins.length - 1)}%`;
  const [first, last] = [wins[0], wins.at(-1)];
  const bestIndex = wins.findIndex((win) => win.total === best);
  return (
    <svg class="times-chart" height={HEIGHT} role="img" aria-label={t("history.chart")}>
      {Array.from({ length: lines + 1 }, (_, line) => line * step).map((seconds) => (
        <g key={seconds}>
          <line class="grid" x2="100%" y1={y(seconds)} y2={y(seconds)} />
          <text x="-6" y={y(seconds) + 4} text-anchor="end">
            {formatTime(seconds)}
          </text>
        </g>
      ))}
      {wins.map((win, index) => (
        <g key={index}>
          {index > 0 && (
            <line class="trend" x1={x(index - 1)} y1={y(wins[index - 1]?.total ?? 0)} x2={x(index)} y2={y(win.total)} />
          )}
          <circle cx={x(index)} cy={y(win.total)} r={wins.length > MOST_LARGE_DOTS ? 2 : 3.5}>
            <title>{`${formatDate(win.day)}: ${formatTime(win.total)}`}</title>
          </circle>
        </g>
      ))}
      {best !== null && <circle class="best" cx={x(bestIndex)} cy={y(best)} r="8" />}
      <text y={HEIGHT - 6}>{first && formatDate(first.day)}</text>
      <text x="100%" y={HEIGHT - 6} text-anchor="end">
        {last && last.day !== first?.day && formatDate(last.day)}
      </text>
    </svg>
  );
}
