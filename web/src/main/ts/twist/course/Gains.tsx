import "./course.css";
import { twist } from "../../bridge/twist";
import { LinkButton } from "../../shell/Button";
import { Section } from "../parts/Page";
import { pageAddress } from "../puzzle";
import { seconds } from "../text";
import { saving } from "./Card";
import { Split } from "./Split";
import { CardTile } from "./Tile";
import { cardName, meanTurns, t } from "./text";

/** The player's own solves beside what they know and what is possible, and the shortcut that would help most. */
export function Gains() {
  const { gain } = twist.useStored("twist-course", "gains");
  if (!gain) return null;
  const { known, taught, allowedHundredths, split, next, wouldHaveSaved } = gain;
  return (
    <Section title={t("gains")} class="card stack ut-gains">
      <p>{t("gains.known", { known, taught, n: meanTurns(allowedHundredths) })}</p>
      {split ? (
        <>
          <table>
            <caption class="muted">{t("gains.latest", { n: split.solves })}</caption>
            <thead>
              <tr>
                <td />
                <th scope="col">{t("gains.turns")}</th>
                <th scope="col">{t("gains.seconds")}</th>
              </tr>
            </thead>
            <tbody>
              {(["own", "allowed", "optimum"] as const).map((row) => (
                <tr key={row}>
                  <th scope="row">{t(`gains.${row}`)}</th>
                  <td>{meanTurns(split[row].turnHundredths)}</td>
                  <td>{seconds(split[row].millis)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <Split split={split} />
        </>
      ) : (
        <p class="muted">{t("gains.none")}</p>
      )}
      {next && (
        <div class="ut-line ut-reminder">
          <CardTile card={next} />
          <div>
            <strong>{t("gains.next", { name: cardName(next) })}</strong>
            <p class="muted">{saving(next, wouldHaveSaved)}</p>
          </div>
        </div>
      )}
      <div class="row">
        <LinkButton primary label={t("continue")} href={pageAddress("course")} />
        <LinkButton label={t("allCards")} href={pageAddress("shortcuts")} />
      </div>
    </Section>
  );
}
