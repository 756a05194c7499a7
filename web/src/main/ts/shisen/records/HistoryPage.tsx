import type { PresetHistory } from "tsume-bridge";
import { useStored } from "../../bridge/send";
import { LinkButton } from "../../shell/Button";
import { Figures } from "../../shell/Figures";
import { formatDate } from "../../shell/language";
import { usePageState } from "../../shell/pageState";
import { Segmented } from "../../shell/Segmented";
import { formatBest, formatTime, gameAddress, t } from "../text";
import { RecordsFrame } from "./RecordsFrame";
import { TimesChart } from "./TimesChart";

const LISTED_GAMES = 30;

function RecentGames({ wins }: PresetHistory) {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t("date")}</th>
          <th scope="col">{t("time")}</th>
          <th scope="col">{t("hint")}</th>
          <th scope="col">{t("shuffle")}</th>
        </tr>
      </thead>
      <tbody>
        {wins
          .slice(-LISTED_GAMES)
          .reverse()
          .map((win, index) => (
            <tr key={index}>
              <td>
                <a href={gameAddress(win.query)} title={t("restartAsPractice")}>
                  {formatDate(win.day)}
                </a>
              </td>
              <td>{formatTime(win.total)}</td>
              <td>{win.hints}</td>
              <td>{win.shuffles}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function Times({ history }: { history: PresetHistory }) {
  if (history.wins.length === 0) {
    return (
      <div class="card stack empty-history">
        <p>{t("history.empty")}</p>
        <LinkButton label={t("newGame")} primary href={gameAddress(history.query)} />
      </div>
    );
  }
  return (
    <>
      <Figures
        items={[
          [t("best"), <span data-best>{formatBest(history.best)}</span>],
          [t("history.recent"), formatBest(history.recentMean)],
          [t("history.cleared"), <span data-wins>{history.wins.length}</span>],
        ]}
      />
      <div class="card chart-card">
        <TimesChart history={history} />
      </div>
      <RecentGames {...history} />
    </>
  );
}

export function HistoryPage() {
  const { presets } = useStored("shisen-records", "history");
  const mostPlayed = presets.reduce((most, other) => (other.wins.length > most.wins.length ? other : most));
  const [{ board }, change] = usePageState();
  const history = presets.find((other) => other.preset === board) ?? mostPlayed;
  return (
    <RecordsFrame title={t("history")}>
      <Segmented
        legend={t("size")}
        options={presets.map(({ preset }) => preset)}
        value={history.preset}
        label={(option) => t(option)}
        onChange={(preset) => change({ board: preset })}
      />
      <Times history={history} />
    </RecordsFrame>
  );
}
