import "./editor.css";
import { useState } from "preact/hooks";
import { twist } from "../../bridge/twist";
import { Button } from "../../shell/Button";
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
  const others = cards.filter(({ name }) => name !== except).map((card) => ({ ...card, title: titleOf(card) }));
  return (
    <section>
      <h2>{t(except === undefined ? "readyMade" : "otherPuzzles")}</h2>
      <div class="ut-tiles ut-ready-made">
        {others.map(({ name, title, usual, picture, definition }) => (
          <div key={name} class="card ut-column ut-targets" data-puzzle={name}>
            <a href={addressOf(usual ? undefined : { metric: "quarter", puzzle: name }, "")}>
              <span aria-hidden="true">
                <Drawing picture={picture} position={picture.goal} label={title} />
              </span>
              {title}
            </a>
            {onEdit && (
              <Button label={t("edit")} aria-label={`${t("edit")}: ${title}`} onClick={() => onEdit(definition)} />
            )}
          </div>
        ))}
      </div>
    </section>
  );
}
