/** What the classes of tsume.web.shisen send. Times are seconds unless named otherwise. */
import type { Params } from "../bridge/send";

export const PRESETS = ["easy", "normal", "hard"] as const;
type Preset = (typeof PRESETS)[number];

/** A column and a row, from 1. The border is 0 and one past the last. */
export type Point = [column: number, row: number];

export interface Score {
  clock: number;
  penalty: number;
  total: number;
  hints: number;
  shuffles: number;
}

export interface BoardView {
  width: number;
  height: number;
  columns: string[];
  /** In reading order, with 0 for an empty cell. */
  kinds: number[];
}

export interface AboutPair {
  cells: [string, string];
  kind: number;
}

export type GameEvent =
  | { type: "ignored" | "deselected" | "shuffled" | "undone" | "redone" }
  | { type: "no-hints-left" | "no-shuffles-left" | "shuffle-needed" | "no-way-to-win" | "still-winnable" }
  | { type: "coach-out-of-time" | "coach-failed" }
  | { type: "selected"; cell: string; kind: number }
  | (AboutPair & { type: "hinted" })
  | (AboutPair & { type: "removed"; path: Point[]; bends: number; falls: Record<string, number> })
  | (AboutPair & { type: "too-many-bends"; path: Point[]; bends: number; allowed: number })
  | (AboutPair & { type: "walled-in"; tile: string; walls: string[] });

/** What a game's title and address are made from. */
export interface GameName {
  query: string;
  preset: Preset | null;
  day: string | null;
  practice: boolean;
  trap: { grade: number; nextGrade: number } | null;
  width: number;
  height: number;
}

/** A command for the coach. The player is waiting for the answer if it is `awaited`. */
export interface Question {
  id: string;
  command: string;
  params: Params;
  awaited: boolean;
}

export interface GameView extends BoardView, GameName {
  gravity: boolean;
  restartsAsPractice: boolean;
  status: "playing" | "paused" | "stuck" | "won" | "lost";
  tilesLeft: number;
  selected: string | null;
  hint: string[];
  clockMillis: number;
  score: Score;
  /** Null where there is no limit. */
  hintsLeft: number | null;
  shufflesLeft: number | null;
  question: Question | null;
  outlook: "winnable" | "lost" | "undecided" | "failed" | null;
  reviewable: boolean;
  canUndo: boolean;
  canRedo: boolean;
  record: { best: number | null; beaten: boolean; exclusion: "seen" | "early" | "late" | null; streak: number } | null;
  event: GameEvent;
}

export interface UnfinishedGame extends GameName {
  tilesLeft: number;
  seconds: number;
  playedOn: string;
}

export interface UnfinishedView {
  count: number;
  games: UnfinishedGame[];
}

export interface DailyView {
  today: string;
  streak: number;
  longestStreak: number;
  days: Partial<Record<string, Score & { onTheDay: boolean }>>;
}

export interface PresetHistory {
  preset: Preset;
  size: string;
  best: number | null;
  recentMean: number | null;
  wins: (Score & { day: string; query: string })[];
}
