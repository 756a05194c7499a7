import type { ModeId, TempoView } from "tsume-bridge";
import { twist } from "../bridge/twist";
import type { Reply } from "../bridge/types";
import { setSetting, settings } from "../shell/settings";
import { puzzle } from "./puzzle";

type Topic = ModeId | "solve" | "tempo" | "stages";

/** What was last chosen, as the parameters of an address. */
export function remembered(topic: Topic): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(settings.peek()[`${puzzle().identity}-${topic}`]));
}

export function remember(topic: Topic, query: string): void {
  setSetting(`${puzzle().identity}-${topic}`, query);
}

/** Asks with an address's parameters or, for a bare address, with the last choice, unless that is damaged. */
export function withLastChoice<View>(
  topic: Topic,
  params: Record<string, string>,
  ask: (options: Record<string, string>) => Reply<View>,
): Reply<View> {
  if (Object.keys(params).length > 0) return ask(params);
  const asLastTime = ask(remembered(topic));
  return asLastTime.problem ? ask({}) : asLastTime;
}

/** A damaged setting gives the usual times, since only pages that need some can mend it. */
export function rememberedTempo(): TempoView {
  return twist.trySend("twist-study", "tempo", remembered("tempo")).view ?? twist.send("twist-study", "tempo");
}
