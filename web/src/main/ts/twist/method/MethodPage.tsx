import "./method.css";
import { useState } from "preact/hooks";
import type { MethodView, MethodViewStageSheet } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import type { Problem } from "../../bridge/types";
import { announce } from "../../shell/announce";
import { ErrorPage } from "../../shell/ErrorPage";
import { Icon } from "../../shell/Icon";
import { useDraft } from "../../shell/pageState";
import { showAddress } from "../../shell/route";
import { describeProblem } from "../../shell/text";
import { Picture } from "../board/Picture";
import { Figures } from "../Figures";
import { useKeptScroll } from "../keptScroll";
import { pageAddress, puzzle } from "../puzzle";
import { withLastChoice } from "../remembered";
import { count, t, titleOf, usePuzzleTitle } from "../text";
import { chooseLesson } from "./chosenLesson";
import { lessonAddress, methodQuery, type Named, stageTitle } from "./lessons";
import { StagePieces } from "./MethodName";

function turns(thousandths: number): string {
  return (thousandths / 1000).toFixed(3);
}

function priceOf(method: MethodView): [string, string][] {
  return [
    [t("method.cases"), count(method.cases)],
    [t("method.positions"), count(method.positions)],
    [t("method.mean"), turns(method.meanThousandths)],
    [t("method.worst"), count(method.worst)],
  ];
}

function StageSheet({ method, stage, number }: { method: Named; stage: MethodViewStageSheet; number: number }) {
  return (
    <section>
      <div class="ut-heading">
        <div class="ut-aim">
          <Picture position={stage.target} target={stage.target} />
          <div>
            <h2>{stageTitle(number, stage)}</h2>
            <p class="muted">{t("stage.price", { cases: count(stage.cases), mean: turns(stage.meanThousandths) })}</p>
          </div>
        </div>
        <a
          class="button"
          href={lessonAddress(method, number)}
          aria-label={`${t("practise")}: ${t("stage", { n: number })}`}
        >
          {t("practise")}
        </a>
      </div>
      {stage.diagrams.length < stage.cases && <p class="muted">{t("stage.tooMany")}</p>}
      <div class="ut-stage-cases">
        {stage.diagrams.map(({ position, arrows, moves }) => (
          <figure key={position} data-position={position}>
            <Picture position={position} target={stage.target} arrows={arrows} marked={moves} />
            <figcaption>{moves.join(" ")}</figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}

function Chooser({ method, onChosen }: { method: MethodView; onChosen(method: MethodView): void }) {
  const [draft, keep] = useDraft(`${puzzle().identity}/method/own`);
  const typed = draft.typed ?? method.notation;
  const [unfolded] = useState(
    ![typed, method.notation].every((stages) => method.suggested.some(({ notation }) => notation === stages)),
  );
  const [problem, setProblem] = useState<Problem>();

  function choose(stages: string, any = method.anyColour) {
    const reply = twist.trySend("twist-study", "method", { stages, any });
    setProblem(reply.problem);
    if (!reply.view) return;
    chooseLesson(reply.view);
    onChosen(reply.view);
    showAddress(pageAddress("method", methodQuery(reply.view)));
    announce(
      priceOf(reply.view)
        .map((figure) => figure.join(": "))
        .join(", "),
    );
  }

  return (
    <div class="ut-chooser">
      <fieldset>
        <legend class="muted">{t("method.suggested")}</legend>
        {method.suggested.map((outline) => (
          <button
            key={outline.notation}
            type="button"
            class="button"
            data-stages={outline.notation}
            aria-pressed={outline.notation === method.notation}
            onClick={() => choose(outline.notation)}
          >
            <StagePieces method={outline} />
          </button>
        ))}
      </fieldset>
      <label>
        <input
          type="checkbox"
          checked={method.anyColour}
          onChange={({ currentTarget }) => choose(method.notation, currentTarget.checked)}
        />
        {t("method.anyColour")}
      </label>
      <details open={unfolded || undefined}>
        <summary>{t("method.own")}</summary>
        <p class="muted">{t("method.notation", { example: (method.suggested.at(-1) ?? method).notation })}</p>
        <form
          class="ut-field"
          onSubmit={(event) => {
            event.preventDefault();
            choose(typed);
          }}
        >
          <input
            aria-label={t("method.own")}
            aria-invalid={problem !== undefined}
            value={typed}
            lang="en"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={({ currentTarget }) => keep({ typed: currentTarget.value })}
          />
          <button type="submit" class="button">
            {t("method.show")}
          </button>
          <p role="alert">{problem && describeProblem(problem)}</p>
        </form>
      </details>
    </div>
  );
}

function Sheet({ opened }: { opened: MethodView }) {
  usePuzzleTitle(t("tab.method"));
  const [method, setMethod] = useState(opened);
  useKeptScroll();
  return (
    <div class="page ut-wide ut-sheet ut-method">
      <div class="ut-heading">
        <h1>{t("method.title", { name: titleOf(puzzle()) })}</h1>
        <button type="button" class="button" onClick={() => print()}>
          <Icon name="print" />
          {t("print")}
        </button>
      </div>
      <Chooser method={method} onChosen={setMethod} />
      <Figures items={priceOf(method)} />
      <a class="button primary" href={lessonAddress(method, 1)}>
        {t("method.learn")}
      </a>
      <p class="muted">
        {t(puzzle().discs ? "method.legend" : "method.legend.grid")} {method.anyColour && t("method.legend.any")}
      </p>
      {method.stages.map((stage, index) => (
        <StageSheet key={index} method={method} stage={stage} number={index + 1} />
      ))}
    </div>
  );
}

export function MethodPage({ params }: { params: Record<string, string> }) {
  const [reply] = useState(() =>
    withLastChoice("lesson", params, (options) => twist.trySend("twist-study", "method", options)),
  );
  if (reply.problem) return <ErrorPage message={describeProblem(reply.problem)} wayOn={pageAddress("method")} />;
  return <Sheet opened={reply.view} />;
}
