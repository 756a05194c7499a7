import type { MethodViewAim as Aim, LessonViewTitle, MethodViewOutline } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { pageAddress } from "../puzzle";
import { remember, remembered } from "../remembered";
import { pieceName } from "../speech";
import { t } from "../text";

export type Named = MethodViewOutline;

export function methodQuery({ notation, anyColour }: Named): string {
  return `stages=${encodeURIComponent(notation).replaceAll("%2C", ",")}${anyColour ? "&any=1" : ""}`;
}

function lessonQuery(method: Named, stage: number): string {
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

/** The method and stage that Stages opens on. */
export function chosenLesson(): LessonViewTitle {
  return twist.trySend("twist-study", "lesson", remembered("lesson")).view ?? twist.send("twist-study", "lesson");
}

/** Without a stage, the one that was last practised in this method, so that looking at another loses nothing. */
export function chooseLesson(method: Named, stage?: number): void {
  const reached = remembered("stages");
  const name = methodQuery(method);
  remember("lesson", lessonQuery(method, stage ?? Number(reached[name] ?? 1)));
  if (stage !== undefined) remember("stages", { ...reached, [name]: stage });
}
