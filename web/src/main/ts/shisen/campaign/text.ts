import { translator } from "../../shell/language";
import messages from "./messages.json";
import names from "./names.messages.json";

export const t = translator(messages);

/** A level's own name in its file is the key. CampaignScreenTest sees that each has one. */
export const levelName = translator<string>(names);

export function lessonOf(name: string): string | undefined {
  const key = `lesson.${name}`;
  return key in messages ? translator<string>(messages)(key) : undefined;
}
