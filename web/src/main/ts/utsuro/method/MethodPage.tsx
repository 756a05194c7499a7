import "./method.css";
import { useState } from "preact/hooks";
import { type Problem, trySend } from "../../bridge/send";
import { announce } from "../../shell/announce";
import { ErrorPage } from "../../shell/ErrorPage";
import { useTitle } from "../../shell/hooks";
import { Icon } from "../../shell/Icon";
import { showAddress } from "../../shell/route";
import { describeProblem } from "../../shell/text";
import { Picture, PieceIcon } from "../board/Picture";
import { Figures } from "../Figures";
import { count, t } from "../text";
import {
  lessonAddress,
  looksOf,
  type MethodView,
  methodQuery,
  type Named,
  pieceNames,
  type StageView,
  stageTitle,
} from "./view";

function turns(thousandths: number): string {
  return (thousandths / 1000).toFixed(3);
}

function priceOf(method: MethodView): [string, string][] {
  return [
    [t("method.shapes"), count(method.shapes)],
    [t("method.cases"), count(method.cases)],
    [t("method.mean"), turns(method.meanThousandths)],
    [t("method.worst"), count(method.worst)],
  ];
}

function StageSheet({ method, stage, number }: { method: Named; stage: StageView; number: number }) {
  return (
    <section>
      <div class="ut-heading">
        <div class="ut-aim">
          <Picture position={stage.target} target={stage.target} />
          <div>
            <h2>{stageTitle(number, stage)}</h2>
            <p class="muted">{t("stage.price", { shapes: count(stage.shapes), mean: turns(stage.meanThousandths) })}</p>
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
      {stage.diagrams.length < stage.shapes && <p class="muted">{t("stage.tooMany")}</p>}
      <div class="ut-shapes">
        {stage.diagrams.map(({ position, arrows, moves }) => (
          <figure key={position} data-position={position}>
            <Picture position={position} target={stage.target} arrows={arrows} />
            <figcaption>{moves.join(" ")}</figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}

function Chooser({ method, onChosen }: { method: MethodView; onChosen(method: MethodView): void }) {
  const [typed, setTyped] = useState(method.notation);
  const [problem, setProblem] = useState<Problem>();

  function choose(stages: string, any = method.anyColour) {
    const reply = trySend<MethodView>("utsuro-study", "method", { stages, any });
    setProblem(reply.problem);
    if (!reply.view) return;
    setTyped(reply.view.notation);
    onChosen(reply.view);
    showAddress(`#/utsuro/method?${methodQuery(reply.view)}`);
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
        {method.suggested.map((notation) => (
          <button
            key={notation}
            type="button"
            class="button"
            data-stages={notation}
            aria-label={notation.split(",").map(pieceNames).join(", ")}
            aria-pressed={notation === method.notation}
            onClick={() => choose(notation)}
          >
            {notation.split(",").map((pieces) => (
              <span key={pieces}>
                {looksOf(pieces).map((look) => (
                  <PieceIcon key={look.piece} look={look} />
                ))}
              </span>
            ))}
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
      <details open={!method.suggested.includes(method.notation) || undefined}>
        <summary>{t("method.own")}</summary>
        <p class="muted">{t("method.notation")}</p>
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
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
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
  useTitle(t("tab.method"));
  const [method, setMethod] = useState(opened);
  return (
    <div class="page ut-wide ut-sheet ut-method">
      <div class="ut-heading">
        <h1>{t("method.title")}</h1>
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
        {t("method.legend")} {method.anyColour && t("method.legend.any")}
      </p>
      {method.stages.map((stage, index) => (
        <StageSheet key={index} method={method} stage={stage} number={index + 1} />
      ))}
    </div>
  );
}

export function MethodPage({ params }: { params: Record<string, string> }) {
  const [reply] = useState(() => trySend<MethodView>("utsuro-study", "method", params));
  if (reply.problem) return <ErrorPage message={describeProblem(reply.problem)} wayOn="#/utsuro/method" />;
  return <Sheet opened={reply.view} />;
}
