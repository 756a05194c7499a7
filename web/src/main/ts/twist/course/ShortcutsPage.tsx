import "./course.css";
import { twist } from "../../bridge/twist";
import { Page, PrintButton } from "../parts/Page";
import { linkAddress } from "../puzzle";
import { CardTile } from "./Tile";
import { cardName, meanTurns, t } from "./text";

/** Every card of the course in order of gain, to look up or print. */
export function ShortcutsPage() {
  const { ruleHundredths, rungs } = twist.useStored("twist-course", "cards");
  return (
    <Page tab={t("chapter.shortcuts")} action={<PrintButton />} class="stack ut-wide ut-sheet">
      <p class="muted">{t("deck", { n: meanTurns(ruleHundredths) })}</p>
      <div class="ut-tiles ut-diagrams ut-deck">
        {rungs.map(({ card, meanHundredths, known, drill }) => (
          <CardTile key={card.playback.position} card={card} link={{ label: t("learnThis"), href: linkAddress(drill) }}>
            <b>{cardName(card)}</b>
            <span>
              {meanTurns(meanHundredths)} {known && <small class="ut-badge">{t("known")}</small>}
            </span>
          </CardTile>
        ))}
      </div>
    </Page>
  );
}
