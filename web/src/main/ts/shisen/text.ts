import type { GameName, ScoreView } from "tsume-bridge";
import { formatDate, translator } from "../shell/language";
import { fullAddress } from "../shell/route";
import messages from "./messages.json";

export const t = translator(messages);

export function formatTime(seconds: number): string {
  const pad = (part: number) => String(part).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  return `${head}:${pad(seconds % 60)}`;
}

export function formatBest(seconds: number | null): string {
  return seconds === null ? "–" : formatTime(seconds);
}

export function gameTitle(view: GameName): string {
  if (view.preset) return t(view.preset);
  if (view.trap) return t("trap.title", view.trap);
  if (view.day) return t("daily.of", { date: formatDate(view.day, { month: "short", day: "numeric" }) });
  return `${t(view.practice ? "practice" : "custom")} ${view.size.replace("x", "×")}`;
}

export function gameAddress(query: string): string {
  return `#/shisen?${query}`;
}

/** With no step, a review opens on the first mistake. */
export function reviewAddress(query: string, step: number | string = ""): string {
  return `${gameAddress(query)}&review=${step}`;
}

/** A daily result as players paste it into a chat. */
export function dailyBoast(day: string, score: ScoreView, streak: number): string {
  const result = t("daily.boast", { day, time: formatTime(score.total), hints: score.hints, shuffles: score.shuffles });
  const lines = streak > 0 ? [result, t("daily.boastStreak", { streak })] : [result];
  return [...lines, fullAddress(gameAddress(`daily=${day}`))].join("\n");
}
