import "./utsuro.css";
import { useLayoutEffect } from "preact/hooks";
import { host } from "../bridge/host";
import { ErrorPage } from "../shell/ErrorPage";
import { lazy } from "../shell/lazy";
import { route } from "../shell/route";
import { t as shellText } from "../shell/text";
import { AtlasPage } from "./atlas/AtlasPage";
import { CheatSheet } from "./atlas/CheatSheet";
import { ModesPage } from "./ModesPage";
import { MethodPage } from "./method/MethodPage";
import { isMode } from "./play/modes";
import { PlayPage } from "./play/PlayPage";
import { ProgressPage } from "./progress/ProgressPage";
import { reviewDueAt } from "./scheduler";
import { SolverPage } from "./solver/SolverPage";
import { t } from "./text";

host.reviewDueAt = reviewDueAt;

const TABS = ["modes", "method", "solve", "atlas", "progress"] as const;

const LazyCustom = lazy(async () => (await import("../custom/CustomPages")).CustomPages);

let visits = 0;
let visited = route.peek();

function Page({ name, params }: { name: string; params: Record<string, string> }) {
  if (isMode(name)) return <PlayPage mode={name} params={params} />;
  if (name === "") return <ModesPage />;
  if (name === "solve") return <SolverPage bare={Object.keys(params).length === 0} />;
  if (name === "atlas") return <AtlasPage params={params} />;
  if (name === "method") return <MethodPage params={params} />;
  if (name === "sheet") return <CheatSheet />;
  if (name === "progress") return <ProgressPage bare={Object.keys(params).length === 0} />;
  return <ErrorPage message={shellText("noSuchPage")} wayOn="#/utsuro" />;
}

export function TwistPages() {
  if (route.value !== visited) {
    visited = route.value;
    visits++;
  }
  const name = visited.path.split("/").slice(1).join("/");
  const tab = name === "sheet" ? "atlas" : (TABS.find((known) => known === name) ?? "modes");
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [visits]);
  const [section, customPage = ""] = name.split("/");
  if (section === "custom") return <LazyCustom key={visits} name={customPage} params={visited.params} />;
  return (
    <>
      <nav class="ut-tabs" aria-label={t("sections")}>
        {TABS.map((other) => (
          <a
            key={other}
            href={other === "modes" ? "#/utsuro" : `#/utsuro/${other}`}
            aria-current={other === tab ? "true" : undefined}
          >
            {t(`tab.${other}`)}
          </a>
        ))}
      </nav>
      <Page key={visits} name={name} params={visited.params} />
    </>
  );
}
