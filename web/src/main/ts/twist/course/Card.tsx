import type { CardView } from "tsume-bridge";
import { t, withPieces } from "./text";

/** What it would have saved this player, or else what it saves anyone. */
export function saving({ savingTenths }: CardView, wouldHaveSaved = 0): string {
  if (wouldHaveSaved > 0) return t("card.wouldHaveSaved", { n: wouldHaveSaved });
  return t("card.saves", { n: (savingTenths / 10).toFixed(1) });
}

/** What to look for in a shortcut's position. */
export function Cues({ card: { base, kind, solved, loose, cuckoos, onDoorstep, astray } }: { card: CardView }) {
  const twins = kind === "twins";
  return (
    <ul class="ut-words ut-cues">
      <li>{withPieces(`cue.${base}`, { pieces: solved })}</li>
      {cuckoos.map(({ piece, host }) => (
        <li key={piece}>{withPieces("cue.cuckoo", { pieces: [piece], host: [host] })}</li>
      ))}
      {twins && <li>{withPieces("cue.twins", { pieces: loose })}</li>}
      {!twins && onDoorstep.length > 0 && <li>{withPieces("cue.doorstep", { pieces: onDoorstep })}</li>}
      {!twins && astray.length > 0 && <li>{withPieces("cue.astray", { pieces: astray })}</li>}
    </ul>
  );
}
