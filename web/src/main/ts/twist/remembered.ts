import { untracked } from "@preact/signals";
import type { ModeId, Tempo } from "tsume-bridge";
import { twist } from "../bridge/twist";
import type { Reply } from "../bridge/types";
import type { PageState } from "../shell/pageState";
import { readQuery } from "../shell/query";
import { setSetting, settings } from "../shell/settings";
import { puzzle, type Query, queryOf } from "./puzzle";

type Topic = ModeId | "solve" | "tempo" | "stages" | "hints" | "keys" | "groups";

/** One of the open puzzle's own settings. */
export function setting(topic: Topic): string {
  return settings.value[`${puzzle().identity}-${topic}`] ?? "";
}

export function remember(topic: Topic, choice: Query): void {
  setSetting(`${puzzle().identity}-${topic}`, queryOf(choice));
}

/** What was last chosen, as the parameters of an address. */
export function remembered(topic: Topic): PageState {
  return readQuery(untracked(() => setting(topic)));
}

/** Asks with an address's parameters or, for a bare address, with the last choice, unless that is damaged. */
export function withLastChoice<View>(topic: Topic, params: PageState, ask: (options: PageState) => Reply<View>) {
  if (Object.keys(params).length > 0) return ask(params);
  const asLastTime = ask(remembered(topic));
  return asLastTime.problem ? ask({}) : asLastTime;
}

export function hintsAreOn(): boolean {
  return setting("hints") === "on";
}

/** A damaged setting gives the usual times, since only pages that need some can mend it. */
export function rememberedTempo(): Tempo {
  return twist.trySend("twist-study", "tempo", remembered("tempo")).view ?? twist.send("twist-study", "tempo");
}
