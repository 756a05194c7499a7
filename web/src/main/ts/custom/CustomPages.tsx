import "./custom.css";
import { CopyButton } from "../shell/CopyButton";
import { ErrorPage } from "../shell/ErrorPage";
import { useTitle } from "../shell/hooks";
import { fullAddress } from "../shell/route";
import { t as shellText } from "../shell/text";
import { count, t as utsuroText } from "../utsuro/text";
import { Atlas } from "./Atlas";
import { useAnswer } from "./ask";
import { Editor } from "./Editor";
import { addressOf, type Puzzle } from "./puzzle";
import { Searching } from "./Searching";
import { Solver } from "./Solver";
import { SuddenDeath } from "./SuddenDeath";
import { t } from "./text";

const PAGES = [
  { name: "solve", label: "tab.solve", Page: Solver },
  { name: "atlas", label: "tab.atlas", Page: Atlas },
  { name: "train", label: "mode.train", Page: SuddenDeath },
] as const;

interface Props {
  page: (typeof PAGES)[number];
  params: Record<string, string>;
}

function Frame({ puzzle, page, params }: Props & { puzzle: Puzzle }) {
  useTitle(`${puzzle.name} · ${utsuroText(page.label)}`);
  return (
    <div class="page ut-wide cp-page">
      <div class="ut-heading">
        <div class="cp-name">
          <h1>{puzzle.name}</h1>
          <p class="muted">{utsuroText("positionCount", { n: count(puzzle.positions) })}</p>
        </div>
        <a class="button" href={addressOf(puzzle, "edit")}>
          {t("edit")}
        </a>
        <CopyButton label={t("share")} text={fullAddress(addressOf(puzzle, "solve"))} />
      </div>
      <nav class="cp-pages" aria-label={t("pages")}>
        {PAGES.map(({ name, label }) => (
          <a key={name} href={addressOf(puzzle, name)} aria-current={name === page.name ? "page" : undefined}>
            {utsuroText(label)}
          </a>
        ))}
      </nav>
      <page.Page puzzle={puzzle} params={params} />
    </div>
  );
}

function Opening({ page, params }: Props) {
  const { view, searched, refusal } = useAnswer<Puzzle>("open", params);
  if (view) return <Frame puzzle={view} page={page} params={params} />;
  const { puzzle = "", metric = "" } = params;
  if (refusal)
    return <ErrorPage message={refusal()} wayOn={`#/utsuro/custom?${new URLSearchParams({ puzzle, metric })}`} />;
  return (
    <div class="page stack">
      <h1>{utsuroText("mode.custom")}</h1>
      <Searching percent={searched} />
    </div>
  );
}

export function CustomPages({ name, params }: { name: string; params: Record<string, string> }) {
  const page = PAGES.find((known) => known.name === name);
  if (page) return <Opening page={page} params={params} />;
  if (name === "" || name === "edit") return <Editor params={params} />;
  return <ErrorPage message={shellText("noSuchPage")} wayOn="#/utsuro/custom" />;
}
