import "./editor.css";
import { useState } from "preact/hooks";
import { twist } from "../../bridge/twist";
import { Drawing } from "../board/Picture";
import { addressOf } from "../puzzle";
import { t, titleOf } from "../text";

interface Props {
  /** The name of a puzzle to leave out. */
  except?: string;
  /** Adds a button to each card, for its definition. */
  onEdit?(definition: string): void;
}

/** A card for each puzzle that comes with the site. */
export function ReadyMade({ except, onEdit }: Props) {
  const [{ cards }] = useState(() => twist.send("twist-puzzle", "ready-made"));
  return (
    <section class="ut-ready-made">
      <h2>{t(except === undefined ? "readyMade" : "otherPuzzles")}</h2>
      <div>
        {cards
          .filter(({ name }) => name !== except)
          .map((card) => (
            <div key={card.name} class="card" data-puzzle={card.name}>
              <a href={addressOf(card.usual ? undefined : { metric: "quarter", puzzle: card.name }, "")}>
                <span aria-hidden="true">
                  <Drawing picture={card.picture} position={card.picture.goal} label={titleOf(card)} />
                </span>
                {titleOf(card)}
              </a>
              {onEdit && (
                <button
                  type="button"
                  class="button"
                  aria-label={`${t("edit")}: ${titleOf(card)}`}
                  onClick={() => onEdit(card.definition)}
                >
                  {t("edit")}
                </button>
              )}
            </div>
          ))}
      </div>
    </section>
  );
}
