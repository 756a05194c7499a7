import "./home.css";
import type { ComponentChildren } from "preact";
import type { Point } from "tsume-bridge";
import { useTitle } from "../shell/hooks";
import { translator } from "../shell/language";
import { applyUpdate, waitingUpdate } from "../shell/offline";
import { t as shellText } from "../shell/text";
import { Figure } from "../shisen/board/Figure";
import { LatestGames } from "../shisen/records/UnfinishedGames";
import { t as shisenText } from "../shisen/text";
import messages from "./messages.json";

const t = translator(messages);

// biome-ignore format: drawn as the board lies
const SAMPLE = [
  [17, 6, 11, 24, 3, 14],
  [0, 0, 0, 0, 0, 21],
  [24, 14, 3, 21, 17, 6],
];
// biome-ignore format: one corner after another
const SAMPLE_PATH: Point[] = [[1, 1], [1, 2], [5, 2], [5, 3]];

function DiscsFigure() {
  const pieces = [
    ["#2f9e55", 0, -32],
    ["#3b74e0", 32, 0],
    ["#dc4433", 0, 32],
    ["#17181a", -32, 0],
  ] as const;
  return (
    <svg class="discs-figure" viewBox="-80 -80 160 160" aria-hidden="true">
      {[-32, 32].flatMap((x) => [-32, 32].map((y) => <circle key={`${x},${y}`} cx={x} cy={y} r="45" />))}
      {pieces.map(([colour, x, y]) => (
        <circle key={colour} class="discs-piece" cx={x} cy={y} r="11" style={{ fill: colour }} />
      ))}
    </svg>
  );
}

interface CardProps {
  puzzle: "shisen" | "utsuro";
  /** Pages under the puzzle's address. */
  pages: [path: string, label: string][];
  /** How many of the first pages are buttons. */
  buttons: number;
  children: ComponentChildren;
}

function Card({ puzzle, pages, buttons, children }: CardProps) {
  const links = pages.map(([path, label], index) => (
    <a
      key={path}
      class={index === 0 ? "button primary" : index < buttons ? "button" : undefined}
      href={`#/${puzzle}${path}`}
    >
      {label}
    </a>
  ));
  return (
    <section class="card">
      <div class={`home-picture ${puzzle}`}>{children}</div>
      <h2>{shellText(puzzle)}</h2>
      <p>{t(`${puzzle}.about`)}</p>
      <div class="row">{links.slice(0, buttons)}</div>
      <div class="home-more">{links.slice(buttons)}</div>
    </section>
  );
}

export function Home() {
  useTitle(t("tagline"));
  return (
    <div class="page stack home">
      <h1>{t("tagline")}</h1>
      {waitingUpdate.value && (
        <button type="button" class="button" onClick={applyUpdate}>
          {t("update")}
        </button>
      )}
      <LatestGames />
      <div class="home-cards">
        <Card
          puzzle="shisen"
          buttons={3}
          pages={[
            ["", t("play")],
            ["/levels", shisenText("level.all")],
            ["/daily", shisenText("daily")],
            ["/trap", shisenText("traps")],
            ["/solve", t("solver")],
            ["/history", shisenText("history")],
            ["/speed", shisenText("speed")],
            ["/make", shisenText("make")],
          ]}
        >
          <Figure rows={SAMPLE} path={SAMPLE_PATH} tileWidth={36} />
        </Card>
        <Card
          puzzle="utsuro"
          buttons={2}
          pages={[
            ["/course", t("course")],
            ["/train", t("train")],
            ["/solve", t("solver")],
            ["", t("modes")],
            ["/method", t("method")],
            ["/atlas", t("atlas")],
          ]}
        >
          <DiscsFigure />
        </Card>
      </div>
      <p class="muted">
        {t("promise")} <a href="./licenses.txt">{t("licences")}</a>
      </p>
    </div>
  );
}
