import "./old-browser.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Home } from "../home/Home";
import { ShisenPages } from "../shisen/ShisenPages";
import { Announcer } from "./announce";
import { ErrorPage } from "./ErrorPage";
import { IconButton } from "./Icon";
import { lazy } from "./lazy";
import { Notices } from "./Notices";
import { route } from "./route";
import { SettingsDialog } from "./SettingsDialog";
import { StorageAdvice } from "./StorageAdvice";
import { t } from "./text";

const PUZZLES = ["shisen", "utsuro"] as const;

/** Utsuro's pages load on demand, so that they cost a Shisen-Sho player nothing before the first board. */
const LazyTwist = lazy(async () => (await import("../twist/TwistPages")).TwistPages);

function Section({ name }: { name: string }) {
  if (name === "") return <Home />;
  if (name === "shisen") return <ShisenPages />;
  if (name === "utsuro") return <LazyTwist />;
  return <ErrorPage message={t("noSuchPage")} wayOn="#/" />;
}

export function App() {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const { path } = route.value;
  const section = path.split("/")[0] ?? "";
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [path]);
  return (
    <>
      <header class="top">
        <div class="top-bar">
          <a class="brand" href="#/" aria-label="Tsume">
            <img src="./icon.svg" alt="" width="26" height="26" />
            <span>Tsume</span>
          </a>
          <nav aria-label={t("puzzles")}>
            {PUZZLES.map((puzzle) => (
              <a key={puzzle} href={`#/${puzzle}`} aria-current={section === puzzle ? "true" : undefined}>
                {t(puzzle)}
              </a>
            ))}
          </nav>
          <IconButton icon="settings" label={t("settings")} onClick={() => setSettingsOpen(true)} />
        </div>
        <Notices />
        <StorageAdvice />
      </header>
      <main>
        <Section name={section} />
        <Announcer />
      </main>
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </>
  );
}
