import { ErrorPage } from "../shell/ErrorPage";
import { route } from "../shell/route";
import { t } from "../shell/text";
import { GamePage } from "./game/GamePage";
import { DailyPage } from "./records/DailyPage";
import { HistoryPage } from "./records/HistoryPage";

export function ShisenPages() {
  switch (route.value.path) {
    case "shisen":
      return <GamePage />;
    case "shisen/daily":
      return <DailyPage />;
    case "shisen/history":
      return <HistoryPage />;
    default:
      return <ErrorPage message={t("noSuchPage")} wayOn="#/shisen" />;
  }
}
