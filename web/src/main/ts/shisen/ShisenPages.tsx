import { ErrorPage } from "../shell/ErrorPage";
import { lazy } from "../shell/lazy";
import { route } from "../shell/route";
import { t } from "../shell/text";
import { GamePage } from "./game/GamePage";
import { UnfinishedPage } from "./records/UnfinishedGames";

const MapPage = lazy(async () => (await import("./campaign/MapPage")).MapPage);
const LevelPage = lazy(async () => (await import("./campaign/LevelPage")).LevelPage);
const DailyPage = lazy(async () => (await import("./records/DailyPage")).DailyPage);
const HistoryPage = lazy(async () => (await import("./records/HistoryPage")).HistoryPage);
const SolverPage = lazy(async () => (await import("./coach/SolverPage")).SolverPage);
const SpeedPage = lazy(async () => (await import("./speed/SpeedPage")).SpeedPage);
const DrillPage = lazy(async () => (await import("./speed/DrillPage")).DrillPage);
const ScreenshotPage = lazy(async () => (await import("./screenshot/ScreenshotPage")).ScreenshotPage);
const MakerPage = lazy(async () => (await import("./maker/MakerPage")).MakerPage);
const TrapsPage = lazy(async () => (await import("./coach/TrapsPage")).TrapsPage);

export function ShisenPages() {
  switch (route.value.path) {
    case "shisen":
      return <GamePage />;
    case "shisen/levels":
      return <MapPage />;
    case "shisen/level":
      return <LevelPage />;
    case "shisen/daily":
      return <DailyPage />;
    case "shisen/history":
      return <HistoryPage />;
    case "shisen/unfinished":
      return <UnfinishedPage />;
    case "shisen/solve":
      return <SolverPage />;
    case "shisen/speed":
      return <SpeedPage />;
    case "shisen/drill":
      return <DrillPage />;
    case "shisen/read":
      return <ScreenshotPage />;
    case "shisen/make":
      return <MakerPage />;
    case "shisen/trap":
      return <TrapsPage />;
    default:
      return <ErrorPage message={t("noSuchPage")} wayOn="#/shisen" />;
  }
}
