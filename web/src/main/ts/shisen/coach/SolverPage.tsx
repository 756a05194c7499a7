import "./coach.css";
import { useRef } from "preact/hooks";
import { Button } from "../../shell/Button";
import { Icon } from "../../shell/Icon";
import { ReaderNotes } from "../../shell/ReaderNotes";
import { facesOf } from "../board/faces";
import { RecordsFrame } from "../records/RecordsFrame";
import { nameRules } from "../rules/RulesFields";
import { ScreenshotRow, useScreenshotTiles } from "../screenshot/SolverScreenshot";
import { t as gameText, playAddress } from "../text";
import { Editor } from "./Editor";
import { isFailure, Outcome } from "./Outcome";
import { Palette, useBrushes } from "./Palette";
import { SolverRules } from "./SolverRules";
import { Stepper } from "./Stepper";
import { t } from "./text";
import type { Edit } from "./useDrawing";
import { type SolverState, useSolverPage } from "./useSolverPage";
import type { Run } from "./useUndo";
import { Waiting } from "./Waiting";

/** A paste, a cut or the removal of a selection is a step of its own for Undo. */
function isKeystroke({ inputType }: InputEvent, before: string, after: string): boolean {
  return inputType !== "insertFromPaste" && Math.abs(after.length - before.length) <= 1;
}

function BoardForm({ page, pictured }: { page: SolverState; pictured: boolean }) {
  const { drawing, solution, text } = page;
  const above = useRef<HTMLDivElement>(null);
  const unreadable = drawing.problem !== undefined && !isFailure(drawing.problem);
  const likelyWall = drawing.problem ? undefined : drawing.board?.likelyWall;
  const locked = drawing.problem !== undefined;
  const palette = useBrushes(drawing.board, drawing.wasDrawn);
  const culprits = drawing.current && solution && "culprits" in solution ? solution.culprits : undefined;

  /** An edit takes the verdict and the notes away, and the drawing must not slide from under the next tap. */
  function holdHeight(held: boolean) {
    if (above.current) above.current.style.minHeight = held ? `${above.current.offsetHeight}px` : "";
  }

  function solve() {
    holdHeight(false);
    page.solve();
  }

  function treatAsWall(name: string) {
    holdHeight(false);
    page.treatAsWall(name);
  }

  function draw(edit: Edit, run?: Run) {
    holdHeight(true);
    page.draw(edit, run);
  }

  return (
    <RecordsFrame title={gameText("solver")}>
      <ScreenshotRow pictured={pictured} onPlain={page.dropPictures} />
      <div ref={above} class="stack" onInput={() => holdHeight(false)}>
        <div>
          <label class="board-text">
            <span class="muted">{t("solve.about")}</span>
            <textarea
              rows={5}
              placeholder={"A B . C\nC B . A"}
              wrap="off"
              spellcheck={false}
              autocapitalize="off"
              value={text}
              onInput={(event) =>
                page.type(
                  event.currentTarget.value,
                  isKeystroke(event, text, event.currentTarget.value) ? "typing" : undefined,
                )
              }
            />
          </label>
          <ReaderNotes notes={drawing.problem ? undefined : drawing.board?.notes} />
        </div>
        <SolverRules meaning={page.meaning} onChange={page.changeRules} />
        <div class="row">
          <Button label={t("solve")} primary disabled={page.thinking || unreadable} onClick={solve} />
          {solution && (
            <a class="solver-play" href={playAddress(solution.query)}>
              {t("solve.play")}
            </a>
          )}
        </div>
        <Outcome
          groups={drawing.board?.groups ?? []}
          problem={page.problem}
          solution={solution}
          thinking={page.thinking}
          onStop={page.stop}
          onRetry={page.retry}
          onLonger={page.solve}
        />
        {likelyWall && (
          <div class="row">
            <Button label={t("legend.treatAsWall", { name: likelyWall })} onClick={() => treatAsWall(likelyWall)} />
          </div>
        )}
        {unreadable && drawing.board && <p class="muted">{t("editor.locked")}</p>}
      </div>
      <Editor
        board={drawing.board}
        culprits={culprits}
        faceOf={facesOf(drawing.board ?? { groups: [] }, drawing.board?.names).of}
        locked={locked}
        brush={palette.brush}
        wipes={["clear"]}
        undo={page.undo}
        onEdit={draw}
      >
        {drawing.current && culprits?.length ? (
          <p class="muted">{t("editor.asRead", { width: drawing.current.width, height: drawing.current.height })}</p>
        ) : null}
        {drawing.lossy && (
          <p class="muted" role="status">
            {t("editor.lossy")}
          </p>
        )}
        <Palette {...palette} disabled={locked} />
      </Editor>
    </RecordsFrame>
  );
}

export function SolverPage() {
  const page = useSolverPage();
  const { solution } = page;
  // Pictures go by a tile's number, which says nothing once tiles have names.
  const named = Object.keys(page.drawing.board?.names ?? {}).some((face) => Number(face) > 0);
  const pictured = useScreenshotTiles(named ? undefined : page.shot, solution?.query);
  if (page.editing) return <BoardForm page={page} pictured={pictured} />;
  if (page.thinking && page.step !== undefined) {
    return (
      <Waiting title={gameText("solver")}>
        <Button label={t("solve.stop")} onClick={page.stop} />
      </Waiting>
    );
  }
  if (solution?.outcome !== "solvable") return <BoardForm page={page} pictured={pictured} />;
  return (
    <>
      <div class="solver-notes">
        <ReaderNotes notes={page.drawing.current?.notes} />
      </div>
      <Stepper
        title={[gameText("solver"), ...nameRules({ bends: page.meaning.bends })].join(" · ")}
        summary={t("solve.solvable")}
        frames={solution.frames}
        mayTurn={false}
        names={solution.names}
        step={page.step}
        onStep={page.stepTo}
        onClose={page.closeSolution}
      >
        <a class="tool play" href={playAddress(solution.query)}>
          <Icon name="play" />
          {t("solve.play")}
        </a>
      </Stepper>
    </>
  );
}
