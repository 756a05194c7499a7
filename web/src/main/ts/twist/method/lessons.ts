import type { MethodViewAim as Aim, LessonViewTitle, MethodViewOutline } from "tsume-bridge";
import { pageAddress } from "../puzzle";
import { pieceName, t } from "../text";

export type Named = MethodViewOutline;
export type LessonName = LessonViewTitle;

export function methodQuery({ notation, anyColour }: Named): string {
  return `stages=${encodeURIComponent(notation).replaceAll("%2C", ",")}${anyColour ? "&any=1" : ""}`;
}

export function lessonQuery(method: Named, stage: number): string {
  return `${methodQuery(method)}&stage=${stage}`;
}

export function lessonAddress(method: Named, stage: number): string {
  return pageAddress("lesson", lessonQuery(method, stage));
}

export function stageName(practised: number): string {
  return practised ? t("stage", { n: practised }) : t("stage.all");
}

export function pieceNames(pieces: string[]): string {
  return pieces.map(pieceName).join(" + ") || t("waypoint.moves");
}

export function stageTitle(n: number, { pieces }: Aim): string {
  return `${t("stage", { n })}: ${pieceNames(pieces)}`;
}
