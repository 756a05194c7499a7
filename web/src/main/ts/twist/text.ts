import { language, translator } from "../shell/language";
import { type Circle, figure, type Slot, turnOf } from "./figure";
import messages from "./messages.json";

export const t = translator(messages);

export const NO_FIGURE = "–";

export function seconds(millis: number | "dnf" | null): string {
  if (millis === null) return NO_FIGURE;
  return millis === "dnf" ? "DNF" : (millis / 1000).toFixed(2);
}

export function count(value: number): string {
  return value.toLocaleString(language.value);
}

export function mateIn(distance: number): string {
  return distance === 0 ? t("solved") : t("mateIn", { n: distance });
}

export function spokenMove(move: string): string {
  const { disc, way } = turnOf(move);
  return t(`spoken.${way}`, { disc: t(`disc.${disc.name}`) });
}

export function spokenMoves(moves: string[]): string {
  return moves.map(spokenMove).join(", ");
}

function side(slot: Slot, centre: Omit<Circle, "radius">): string {
  if (slot.x === centre.x) return t(slot.y < centre.y ? "side.top" : "side.bottom");
  return t(slot.x < centre.x ? "side.left" : "side.right");
}

export function spokenSlot(slot: Slot): string {
  const [disc, another] = figure.discs.filter(({ cells }) => cells.includes(slot.cell));
  if (!disc || another) return t("slot.centre", { side: side(slot, { x: 0, y: 0 }) });
  return t("slot.rim", { disc: t(`disc.${disc.name}`), side: side(slot, disc) });
}

export function spokenPosition(position: string): string {
  return figure.pieces
    .flatMap(({ piece }) =>
      figure.slots
        .filter(({ cell }) => position[cell] === piece)
        .map((slot) => t("spoken.piece", { piece: t(`piece.${piece}`), slot: spokenSlot(slot) })),
    )
    .join(" ");
}
