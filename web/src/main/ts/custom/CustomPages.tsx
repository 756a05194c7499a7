import "./custom.css";
import { CopyButton } from "../shell/CopyButton";
import { ErrorPage } from "../shell/ErrorPage";
import { useTitle } from "../shell/hooks";
import { ReaderNotes } from "../shell/ReaderNotes";
import { fullAddress } from "../shell/route";
import { t as shellText } from "../shell/text";
import { count, t as utsuroText } from "../twist/text";
import { Atlas } from "./Atlas";
import { useAnswer } from "./ask";
import { Editor } from "./Editor";
import { addressOf, type Puzzle, type PuzzleView } from "./puzzle";
import { SearchState } from "./SearchState";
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
        <a class="button" href={addressOf(puzzle, "")}>
          {t("edit")}
        </a>
        <CopyButton
          label={t("share")}
          text={fullAddress(addressOf({ ...puzzle, written: puzzle.definition }, "solve"))}
        />
      </div>
      <nav class="cp-pages" aria-label={t("pages")}>
        {PAGES.map(({ name, label }) => (
          <a key={name} href={addressOf(puzzle, name)} aria-current={name === page.name ? "page" : undefined}>
            {utsuroText(label)}
          </a>
        ))}
      </nav>
      <page.Page puzzle={puzzle} params={params} />
      <ReaderNotes notes={puzzle.notes} />
    </div>
  );
}

function Opening({ page, params }: Props) {
  const answer = useAnswer<PuzzleView>("open", params);
  const { view, refusal } = answer;
  const { puzzle = "", metric = "" } = params;
  if (view) return <Frame puzzle={{ ...view, written: puzzle }} page={page} params={params} />;
  if (refusal) {
    const editor = `#/utsuro/custom${puzzle && `?${new URLSearchParams({ puzzle, metric })}`}`;
    return <ErrorPage message={refusal()} wayOn={editor} />;
  }
  return (
    <div class="page stack">
      <h1>{utsuroText("mode.custom")}</h1>
      <SearchState answer={answer} waiting />
    </div>
  );
}

export function CustomPages({ name, params }: { name: string; params: Record<string, string> }) {
  const page = PAGES.find((known) => known.name === name);
  if (page) return <Opening page={page} params={params} />;
  if (name === "" || name === "edit") return <Editor />;
  return <ErrorPage message={shellText("noSuchPage")} wayOn="#/utsuro/custom" />;
}
