import "./opening.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PuzzleOpeningOpened } from "tsume-bridge";
import { LinkButton } from "../../shell/Button";
import { CopyButton } from "../../shell/CopyButton";
import { ErrorPage } from "../../shell/ErrorPage";
import { ReaderNotes } from "../../shell/ReaderNotes";
import { fullAddress } from "../../shell/route";
import { addressOf, EDITOR, opened, puzzle, type Source } from "../puzzle";
import { count, t, titleOf } from "../text";
import { Searching } from "./Searching";
import { useOpening } from "./useOpening";

function editorOf(source: Source | undefined): string {
  return source?.puzzle ? `${EDITOR}?${new URLSearchParams(source)}` : EDITOR;
}

function PuzzleBar({ editable, shortest }: PuzzleOpeningOpened) {
  const { metric, positions } = puzzle();
  return (
    <div class="ut-words ut-puzzle">
      <p>
        <strong>{titleOf(puzzle())}</strong> <span class="muted">{t("positionCount", { n: count(positions) })}</span>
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
  const { percent, refusal, result } = useOpening(source);
  const [ready, setReady] = useState(false);
  useLayoutEffect(() => {
    if (!result) return;
    opened.value = { puzzle: result.puzzle, source };
    setReady(true);
  }, [result]);

  if (refusal) return <ErrorPage message={refusal} wayOn={editorOf(source)} />;
  if (result && ready) {
    return (
      <div class="ut-pages" style={measures()}>
        {source && <PuzzleBar {...result} />}
        {children}
        {source && <ReaderNotes notes={result.notes} />}
      </div>
    );
  }
  if (!source || percent === undefined) return null;
  return (
    <div class="page stack">
      <h1>{t("opening")}</h1>
      <Searching percent={percent} />
    </div>
  );
}
