import type { ComponentChildren } from "preact";
import type { CardView } from "tsume-bridge";
import { translator } from "../../shell/language";
import { PieceIcon } from "../board/marks";
import { pieceName } from "../speech";
import messages from "./messages.json";

export const t = translator(messages);

export function Pieces({ names }: { names: string[] }) {
  return (
    <span class="ut-pieces" role="img" aria-label={names.map(pieceName).join(", ")}>
      {names.map((name) => (
        <PieceIcon key={name} name={name} />
      ))}
    </span>
  );
}

/** A message whose placeholders are pieces, which are drawn and not named. */
export function withPieces(key: keyof typeof messages, pieces: Record<string, string[]>): ComponentChildren {
  return t(key)
    .split(/\{(\w+)\}/)
    .map((text, index) => (index % 2 === 0 ? text : <Pieces key={text} names={pieces[text] ?? []} />));
}

export function cardName({ base, kind, number }: CardView): string {
  return t("card.name", { base: t(`base.${base}`), kind: t(`kind.${kind}`), number });
}

export function meanTurns(hundredths: number): string {
  return (hundredths / 100).toFixed(2);
}
