import "./custom.css";
import { CopyButton } from "../shell/CopyButton";
import { ErrorPage } from "../shell/ErrorPage";
import { useTitle } from "../shell/hooks";
import { fullAddress } from "../shell/route";
import { describeProblem, t as shellText } from "../shell/text";
import { count, t as utsuroText } from "../utsuro/text";
import { Atlas } from "./Atlas";
import { Editor } from "./Editor";
import { addressOf, type Opened, type Puzzle, useReply } from "./puzzle";
import { Solver } from "./Solver";
import { SuddenDeath } from "./SuddenDeath";
import { t, tooLarge } from "./text";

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
  const reply = useReply<Opened>("open", params);
  if (!reply) {
    return (
      <div class="page stack" aria-busy="true">
        <h1>{t("title")}</h1>
        <p role="status">{t("searching")}</p>
        <progress class="wide" aria-label={t("searching")} />
      </div>
    );
  }
  const wayOn = `#/utsuro/custom?${new URLSearchParams({ puzzle: params.puzzle ?? "" })}`;
  if (reply.problem) return <ErrorPage message={describeProblem(reply.problem)} wayOn={wayOn} />;
  if (reply.view.tooLarge !== undefined) return <ErrorPage message={tooLarge(reply.view.tooLarge)} wayOn={wayOn} />;
  return <Frame puzzle={reply.view} page={page} params={params} />;
}

export function CustomPages({ name, params }: { name: string; params: Record<string, string> }) {
  const page = PAGES.find((known) => known.name === name);
  if (page) return <Opening page={page} params={params} />;
  if (name === "" || name === "edit") return <Editor params={params} />;
  return <ErrorPage message={shellText("noSuchPage")} wayOn="#/utsuro/custom" />;
}
