import type { GameEvent, GameView, PlayView } from "tsume-bridge";
import type { Effect } from "../../shell/sound";
import { facesOf } from "../board/faces";
import { formatTime, t } from "../text";
import { allSpecialRules } from "./briefing";
import { describeRace } from "./Race";

const EFFECTS: Partial<Record<GameEvent["type"], Effect>> = {
  selected: "tap",
  removed: "good",
  hinted: "tap",
  shuffled: "stir",
  undone: "tap",
  redone: "tap",
  "too-many-bends": "bad",
  "walled-in": "bad",
  "border-closed": "bad",
  "no-deal": "bad",
};

export function soundOf(view: GameView, before: GameView | undefined): Effect | undefined {
  const ending = { won: "win", lost: "lose" } as const;
  if (view.status !== "won" && view.status !== "lost") return EFFECTS[view.event.type];
  return before && before.status !== view.status ? ending[view.status] : undefined;
}

export function describeEvent(view: PlayView & Partial<GameView>): string {
  const { event, tilesLeft } = view;
  if (event.type === "ignored") return "";
  const [first = "", second = ""] = "cells" in event ? event.cells : [];
  const values = {
    first,
    second,
    tilesLeft,
    name: "kind" in event ? facesOf(view).kindName(event.kind) : "",
  };
  if (event.type === "selected") return t("event.selected", { ...values, first: event.cell });
  if (event.type === "too-many-bends") {
    const { bends, allowed } = event;
    return t(allowed === 1 ? "event.more-than-one-bend" : "event.too-many-bends", { bends, allowed });
  }
  if (event.type === "walled-in" && (view.closedBorder || view.walls.length > 0)) return t("event.shut-in");
  return t(`event.${event.type}`, values);
}

export function describeStatus(view: GameView): string {
  const { status, loss, tilesLeft, stars } = view;
  const state =
    status === "lost" && loss !== "no-shuffles" && loss
      ? t(`lost.${loss}.about`, { tilesLeft })
      : t(`status.${status}`, { tilesLeft, time: formatTime(view.score.total) });
  return [state, stars && t("stars.count", { count: stars.count }), describeRace(view.race)].filter(Boolean).join(" ");
}

/** What the coach found, unless all is well. */
export function describeOutlook({ outlook, hint, trap }: GameView): string {
  if (outlook === null || outlook === "winnable") return "";
  if (outlook === "lost") return trap ? "" : t("unwinnable");
  return t(`${hint.length > 0 ? "hint" : "outlook"}.${outlook}`);
}

/** What a screen reader hears after a command. */
export function narrate(view: GameView, before: GameView | undefined, lesson = ""): string {
  const { event } = view;
  const walls = event.type === "walled-in" ? t("event.walls", { cell: event.tile, cells: event.walls.join(", ") }) : "";
  const changed = view.status !== before?.status || view.query !== before.query;
  const judged = view.outlook !== before?.outlook ? describeOutlook(view) : "";
  const begins = view.query !== before?.query || (changed && view.untouched && view.status === "playing");
  const briefing = begins && view.tilesLeft > 0 ? [lesson, ...allSpecialRules(view)] : [];
  return [describeEvent(view), walls, judged, changed ? describeStatus(view) : "", ...briefing].join(" ").trim();
}
