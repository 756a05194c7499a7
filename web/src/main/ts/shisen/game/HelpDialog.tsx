import type { GameView, Point } from "tsume-bridge";
import { Button } from "../../shell/Button";
import { Dialog } from "../../shell/Dialog";
import { Figure } from "../board/Figure";
import { t } from "../text";
import { allSpecialRules } from "./briefing";

interface Example {
  caption: "straight" | "twoBends" | "border" | "threeBends";
  rows: number[][];
  path: Point[];
  allowedBends?: number;
}

// biome-ignore format: one example a line
const EXAMPLES: Example[] = [
  { caption: "straight", rows: [[7, 10, 16, 7], [1, 0, 0, 1], [16, 19, 10, 19]], path: [[1, 2], [4, 2]] },
  { caption: "twoBends", rows: [[1, 10, 16, 7], [0, 0, 0, 0], [16, 7, 10, 1]], path: [[1, 1], [1, 2], [4, 2], [4, 3]] },
  { caption: "border", rows: [[1, 10, 16, 1], [7, 19, 6, 10], [16, 6, 7, 19]], path: [[1, 1], [1, 0], [4, 0], [4, 1]] },
  { caption: "threeBends", rows: [[7, 10, 1, 16], [19, 16, 6, 10], [1, 6, 7, 19]], path: [[3, 1], [3, 0], [0, 0], [0, 3], [1, 3]], allowedBends: 2 },
];

const KEYS = [
  ["← ↑ ↓ →", "help.move"],
  ["Enter", "help.select"],
  ["F", "help.find"],
  ["H", "hint"],
  ["S", "shuffle"],
  ["P", "pause"],
  ["Z", "undo"],
  ["Y", "redo"],
  ["M", "menu"],
] as const;

function describeAids({ level, practice, hintSeconds }: GameView): string {
  return level ? t("help.level", { hintSeconds }) : t(practice ? "help.practice" : "help.aids");
}

export function HelpDialog({ view, onClose }: { view: GameView; onClose(): void }) {
  const rules = allSpecialRules(view);
  return (
    <Dialog title={t("help.title")} onClose={onClose}>
      {rules.length > 0 && (
        <>
          <div class="special-rules">
            <h3>{t("help.thisBoard")}</h3>
            <ul>
              {rules.map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
            </ul>
          </div>
          <h3>{t("help.standard")}</h3>
        </>
      )}
      <p>{t("help.goal")}</p>
      <div class="examples">
        {EXAMPLES.map(({ caption, ...figure }) => (
          <figure key={caption}>
            <Figure {...figure} tileWidth={28} />
            <figcaption>{t(`help.${caption}`)}</figcaption>
          </figure>
        ))}
      </div>
      <p>{describeAids(view)}</p>
      <div>
        <h3>{t("help.keys")}</h3>
        <ul class="key-list">
          {KEYS.map(([key, meaning]) => (
            <li key={key}>
              <kbd>{key}</kbd> {t(meaning)}
            </li>
          ))}
        </ul>
      </div>
      <Button label={t("help.done")} primary onClick={onClose} />
    </Dialog>
  );
}
