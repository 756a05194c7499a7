/** What the classes of tsume.web.shisen send. Times are seconds unless named otherwise. */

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
  | { type: "selected"; cell: string; kind: number }
  | (AboutPair & { type: "hinted" })
  | (AboutPair & { type: "removed"; path: Point[]; bends: number; falls: Record<string, number> })
  | (AboutPair & { type: "too-many-bends"; path: Point[]; bends: number; allowed: number })
  | (AboutPair & { type: "walled-in"; tile: string; walls: string[] });

export interface GameView extends BoardView {
  query: string;
  preset: Preset | null;
  day: string | null;
  practice: boolean;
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
  trap: { grade: number; nextGrade: number } | null;
  /** The board as the coach reads it, in the games that have a coach. */
  position: string | null;
  outlook: "winnable" | "lost" | "undecided" | null;
  canUndo: boolean;
  canRedo: boolean;
  record: { best: number | null; beaten: boolean; streak: number } | null;
  event: GameEvent;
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
