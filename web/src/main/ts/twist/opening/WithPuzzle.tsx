import "./opening.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PuzzleOpeningOpened } from "tsume-bridge";
import { LinkButton } from "../../shell/Button";
import { CopyButton } from "../../shell/CopyButton";
import { ErrorPage } from "../../shell/ErrorPage";
import { ReaderNotes } from "../../shell/ReaderNotes";
import { fullAddress } from "../../shell/route";
import { describeProblem } from "../../shell/text";
import { addressOf, EDITOR, opened, puzzle, type Source } from "../puzzle";
import { count, t, titleOf } from "../text";
import { useOpening } from "./useOpening";

function editorOf(source: Source | undefined): string {
  return source?.puzzle ? `${EDITOR}?${new URLSearchParams(source)}` : EDITOR;
}

function PuzzleBar({ editable, shortest }: PuzzleOpeningOpened) {
  const { metric, positions, hasTable } = puzzle();
  const size = t(hasTable ? "positionCount" : "positionCount.over", { n: count(positions) });
  return (
    <div class="ut-words ut-puzzle">
      <p>
        <strong>{titleOf(puzzle())}</strong> <span class="muted">{size}</span>
      </p>
      <LinkButton label={t("edit")} href={editorOf({ puzzle: editable, metric })} />
      <CopyButton label={t("sharePuzzle")} text={fullAddress(addressOf({ puzzle: shortest, metric }, "solve"))} />
    </div>
  );
}

/** What the style sheets need to know of the puzzle. */
function measures() {
  const { width, height, discs, turns } = puzzle();
  return {
    "--ut-across": width,
    "--ut-down": height,
    "--ut-aspect": discs ? discs.across / discs.down : width / height,
    "--ut-diagram": `clamp(96px, ${discs ? 0.44 * discs.across : 22 * width}px, 300px)`,
    "--ut-letters": Math.max(...turns.map(({ move }) => move.length)),
  };
}

/** Draws its children once the puzzle is open. Give it a new key for another puzzle. */
export function WithPuzzle({ source, children }: { source: Source | undefined; children: ComponentChildren }) {
  const { view, problem } = useOpening(source) ?? {};
  const result = view?.type === "opened" ? view : undefined;
  const [ready, setReady] = useState(false);
  useLayoutEffect(() => {
    if (!result) return;
    opened.value = { puzzle: result.puzzle, source };
    setReady(true);
  }, [result]);

  if (problem) return <ErrorPage message={describeProblem(problem)} wayOn={editorOf(source)} />;
  if (result && ready) {
    return (
      <div class="ut-pages" style={measures()}>
        {source && <PuzzleBar {...result} />}
        {children}
        {source && <ReaderNotes notes={result.notes} />}
      </div>
    );
  }
  if (!source || view?.type !== "searching") return null;
  return (
    <div class="page stack">
      <h1>{t("opening")}</h1>
      {/* The figure stands outside the status, or a screen reader would say every one. */}
      <div class="ut-bar ut-words">
        <span role="status">{t("searching")}</span>
        <span aria-hidden="true">{view.percent}%</span>
        <progress class="wide" max={100} value={view.percent} aria-label={t("searching")} />
      </div>
    </div>
  );
}
