import type { Diagram as Solved, TempoView as Tempo } from "tsume-bridge";
import type { LessonView } from "../method/view";
import type { Queue } from "../useProgress";

/** From the easy method to the race. */
export const MODES = ["lesson", "waypoint", "drill", "review", "streak", "train", "fastest", "timed", "free"] as const;
export type Mode = (typeof MODES)[number];

export interface Option {
  move: string;
  position: string;
  distance: number;
}

export interface Mistake {
  position: string;
  distance: number;
  played: Option | null;
  best: Option[];
  solution: string[];
}

export type Time = number | "dnf";

export interface Times {
  count: number;
  best: number | null;
  ao5: Time | null;
  ao12: Time | null;
  bestAo5: number | null;
  bestAo12: number | null;
  latest: Time[];
}

/** RunView.java */
export interface RunView {
  run: number;
  mode: Mode;
  status: "playing" | "paused" | "won" | "lost";
  waiting: boolean;
  position: string | null;
  start: string | null;
  optimum: number | null;
  moves: string[];
  canTurn: boolean;
  canUndo: boolean;
  running: boolean;
  millis: number;
  flowsOn: boolean;
  offersHints: boolean;
  offersNewRun: boolean;
  secondTry: boolean;
  practice: boolean;
  round: number;
  played: number;
  solved: number;
  inARow: number;
  link: string;
  depths: number[];
  cases: string[];
  pace: number;
  waypoint: Solved | null;
  waypointAhead: boolean;
  hint?: { distance: number; best: string[] };
  result?: {
    thinkingMillis: number;
    turningMillis: number;
    extraTurns: number;
    record: boolean;
    shortest: string[];
    retriesMidway: boolean;
    mistake: Mistake | null;
  };
  lesson?: LessonView;
  tempo?: Tempo;
  fastestMillis?: number;
  longestStreak?: number;
  times?: Times;
  queue?: Queue & { exhausted: boolean };
  turned?: string | null;
}
