import { twist } from "../../bridge/twist";
import { remember, remembered } from "../remembered";
import { type LessonName, lessonQuery, methodQuery, type Named } from "./lessons";

/** The method and stage that Stages opens on. */
export function chosenLesson(): LessonName {
  return twist.trySend("twist-study", "lesson", remembered("lesson")).view ?? twist.send("twist-study", "lesson");
}

/** Without a stage, the one that was last practised in this method, so that looking at another loses nothing. */
export function chooseLesson(method: Named, stage?: number): void {
  const reached = remembered("stages");
  const name = methodQuery(method);
  remember("lesson", lessonQuery(method, stage ?? Number(reached[name] ?? 1)));
  if (stage !== undefined) remember("stages", new URLSearchParams({ ...reached, [name]: String(stage) }).toString());
}
