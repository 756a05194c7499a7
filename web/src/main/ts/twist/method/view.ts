import { figure, type Look, type Solved } from "../figure";
import { t } from "../text";

export interface Named {
  notation: string;
  anyColour: boolean;
}

export interface Aim {
  target: string;
  /** Those that the stage adds. */
  pieces: string;
}

export type StageView = Aim & { shapes: number; meanThousandths: number; diagrams: Solved[] };

/** MethodView.java */
export interface MethodView extends Named {
  suggested: string[];
  meanThousandths: number;
  worst: number;
  shapes: number;
  cases: number;
  stages: StageView[];
}

export interface LessonName extends Named {
  /** 0 for the whole method. */
  practised: number;
}

export interface LessonView extends LessonName {
  stageCount: number;
  shapes: number;
  present: number;
  aim: Aim;
}

export function methodQuery({ notation, anyColour }: Named): string {
  return `stages=${encodeURIComponent(notation).replaceAll("%2C", ",")}${anyColour ? "&any=1" : ""}`;
}

export function lessonQuery(method: Named, stage: number): string {
  return `${methodQuery(method)}&stage=${stage}`;
}

export function lessonAddress(method: Named, stage: number): string {
  return `#/utsuro/lesson?${lessonQuery(method, stage)}`;
}

export function stageName(practised: number): string {
  return practised ? t("stage", { n: practised }) : t("stage.all");
}

export function looksOf(pieces: string): Look[] {
  return [...pieces].flatMap((letter) => figure.pieces.filter(({ piece }) => piece === letter));
}

export function pieceNames(pieces: string): string {
  return (
    looksOf(pieces)
      .map(({ piece }) => t(`piece.${piece}`))
      .join(" + ") || t("waypoint.moves")
  );
}

export function stageTitle(n: number, { pieces }: Aim): string {
  return `${t("stage", { n })}: ${pieceNames(pieces)}`;
}
