import "./twist.css";
import { useLayoutEffect } from "preact/hooks";
import { host } from "../bridge/host";
import { ErrorPage } from "../shell/ErrorPage";
import type { PageState } from "../shell/pageState";
import { route } from "../shell/route";
import { t as shellText } from "../shell/text";
import { AtlasPage } from "./atlas/AtlasPage";
import { CheatSheet } from "./atlas/CheatSheet";
import { PlayerDialog } from "./course/PlayerDialog";
import { ShortcutsPage } from "./course/ShortcutsPage";
import { Editor } from "./editor/Editor";
import { ModesPage } from "./ModesPage";
import { MethodPage } from "./method/MethodPage";
import { NeedsTable } from "./opening/NeedsTable";
import { WithPuzzle } from "./opening/WithPuzzle";
import { isMode } from "./play/modes";
import { PlayPage } from "./play/PlayPage";
import { ProgressPage } from "./progress/ProgressPage";
import { offers, pageAddress, puzzle } from "./puzzle";
import { reviewDueAt } from "./scheduler";
import { SolverPage } from "./solver/SolverPage";
import { t } from "./text";

host.reviewDueAt = reviewDueAt;

const TABS = ["modes", "method", "solve", "atlas", "progress"] as const;

function NamedPage({ name, params }: { name: string; params: PageState }) {
  if (name === "solve") return <SolverPage params={params} />;
  if (!puzzle().hasTable) return <NeedsTable />;
  if (isMode(name)) return <PlayPage mode={name} params={params} />;
  if (name === "") return <ModesPage />;
  if (name === "atlas") return <AtlasPage params={params} />;
  if (name === "method" && offers("lesson")) return <MethodPage params={params} />;
  if (name === "shortcuts" && offers("course")) return <ShortcutsPage />;
  if (name === "sheet") return <CheatSheet />;
  if (name === "progress") return <ProgressPage params={params} />;
  return <ErrorPage message={shellText("noSuchPage")} wayOn={pageAddress("")} />;
}

function Tabs({ page }: { page: string }) {
  const current = page === "sheet" ? "atlas" : (TABS.find((known) => known === page) ?? "modes");
  return (
    <nav class="ut-targets ut-tabs" aria-label={t("sections")}>
      {TABS.filter((tab) => tab !== "method" || offers("lesson")).map((tab) => (
        <a key={tab} href={pageAddress(tab === "modes" ? "" : tab)} aria-current={tab === current ? "true" : undefined}>
          {t(`tab.${tab}`)}
        </a>
      ))}
    </nav>
  );
}

export function TwistPages() {
  // A new object on every navigation, so as a key it opens the page afresh.
  const visit = route.value;
  useLayoutEffect(() => void scrollTo(0, 0), [visit]);
  const [, section, ...rest] = visit.path.split("/");
  const named = section === "custom";
  const path = (named ? rest : [section, ...rest]).join("/");
  if (named && (path === "" || path === "edit")) return <Editor key={visit} />;

  const page = path === "modes" ? "" : path;
  const { puzzle: text = "", metric = "quarter", ...params } = visit.params;
  const source = named ? { metric, puzzle: text } : undefined;
  return (
    <WithPuzzle key={JSON.stringify(source ?? "")} source={source}>
      <Tabs page={page} />
      <NamedPage key={visit} name={page} params={params} />
      <PlayerDialog />
    </WithPuzzle>
  );
}
