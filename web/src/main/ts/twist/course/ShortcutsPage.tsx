import "./course.css";
import { twist } from "../../bridge/twist";
import { Button } from "../../shell/Button";
import { Page } from "../parts/Page";
import { linkAddress } from "../play/options";
import { t as twistText } from "../text";
import { playCard } from "./PlayerDialog";
import { Tile } from "./Tile";
import { cardName, meanTurns, t } from "./text";

/** Every card of the course in order of gain, to look up or print. */
export function ShortcutsPage() {
  const { ruleHundredths, rungs } = twist.useStored("twist-course", "cards");
  const printer = <Button icon="print" label={twistText("print")} onClick={() => print()} />;
  return (
    <Page tab={t("chapter.shortcuts")} action={printer} class="stack ut-wide ut-sheet">
      <p class="muted">{t("deck", { n: meanTurns(ruleHundredths) })}</p>
      <div class="ut-tiles ut-diagrams ut-deck">
        {rungs.map(({ card, meanHundredths, known, drill }) => (
          <Tile
            key={card.playback.position}
            diagram={card.playback}
            onPlay={() => playCard(card, { label: t("learnThis"), href: linkAddress(drill) })}
          >
            <b>{cardName(card)}</b>
            <span>
              {meanTurns(meanHundredths)} {known && <small class="ut-badge">{t("known")}</small>}
            </span>
          </Tile>
        ))}
      </div>
    </Page>
  );
}
