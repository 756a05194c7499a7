import type { GameName, ScoreView } from "tsume-bridge";
import { formatDate, translator } from "../shell/language";
import { readQuery } from "../shell/query";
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
  if (view.level) return t("level.title", view.level);
  if (view.trap) return t("trap.title", view.trap);
  if (view.day) return t("daily.of", { date: formatDate(view.day, { month: "short", day: "numeric" }) });
  return `${t(view.practice ? "practice" : "custom")} ${view.size.replace("x", "×")}`;
}

/** A level's query holds its whole board, but its address only its number. */
export function gameAddress(query: string, race?: string | null): string {
  const { level } = readQuery(query);
  return `#/shisen${level ? `/level?number=${level}` : `?${query}`}${race ? `&race=${race}` : ""}`;
}

/** Plays a game: afresh if it was finished, and otherwise from where it stands. */
export function playAddress(query: string): string {
  return `${gameAddress(query)}&play=1`;
}

export function levelAddress(number: number): string {
  return playAddress(`level=${number}`);
}

/** With no step, a review opens on the first mistake. */
export function reviewAddress(query: string, step: number | string = ""): string {
  return `${gameAddress(query)}&review=${step}`;
}

/** A result as players paste it into a chat. */
export function boast(heading: string, score: ScoreView, streak: number, address: string): string {
  return [
    heading,
    t("boast.score", { time: formatTime(score.total), hints: score.hints, shuffles: score.shuffles }),
    ...(streak > 0 ? [t("daily.boastStreak", { streak })] : []),
    fullAddress(address),
  ].join("\n");
}
