import "./home.css";
import { useTitle } from "../shell/hooks";
import { translator } from "../shell/language";
import { applyUpdate, waitingUpdate } from "../shell/offline";
import { t as shellText } from "../shell/text";
import { Figure } from "../shisen/board/Figure";
import { t as shisenText } from "../shisen/text";
import messages from "./messages.json";

const t = translator(messages);

// biome-ignore format: drawn as the board lies
const SAMPLE = [
  [17, 6, 11, 24, 3, 14],
  [0, 0, 0, 0, 0, 21],
  [24, 14, 3, 21, 17, 6],
];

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
      <div class="home-cards">
        <section class="card">
          <div class="home-picture">
            <Figure
              rows={SAMPLE}
              path={[
                [1, 1],
                [1, 2],
                [5, 2],
                [5, 3],
              ]}
              tileWidth={36}
            />
          </div>
          <h2>{shellText("shisen")}</h2>
          <p>{t("shisen.about")}</p>
          <div class="row">
            <a class="button primary" href="#/shisen">
              {t("play")}
            </a>
            <a class="button" href="#/shisen/daily">
              {shisenText("daily")}
            </a>
          </div>
        </section>
        <section class="card">
          <div class="home-picture night">
            <DiscsFigure />
          </div>
          <h2>{shellText("utsuro")}</h2>
          <p>{t("utsuro.about")}</p>
          <div class="row">
            <a class="button primary" href="#/utsuro/train">
              {t("train")}
            </a>
            <a class="button" href="#/utsuro/solve">
              {t("solver")}
            </a>
          </div>
        </section>
      </div>
      <p class="muted">{t("promise")}</p>
    </div>
  );
}
