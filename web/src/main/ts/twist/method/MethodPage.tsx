import "./method.css";
import { useState } from "preact/hooks";
import type { MethodView, MethodViewStageSheet } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { announce } from "../../shell/announce";
import { Button, LinkButton } from "../../shell/Button";
import { Figures } from "../../shell/Figures";
import type { PageState } from "../../shell/pageState";
import { showAddress } from "../../shell/route";
import { describeProblem } from "../../shell/text";
import { Picture } from "../board/Picture";
import { Tile } from "../course/Tile";
import { Check, Field, submitting } from "../parts/inputs";
import { Heading, Page, PrintButton, Refused } from "../parts/Page";
import { pageAddress, puzzle, usePuzzleDraft } from "../puzzle";
import { withLastChoice } from "../remembered";
import { count, t, titleOf } from "../text";
import { chooseLesson, lessonAddress, methodQuery, type Named, stageTitle } from "./lessons";
import { StagePieces } from "./MethodName";

function turns(thousandths: number): string {
  return (thousandths / 1000).toFixed(3);
}

const tryMethod = (options: Record<string, string | boolean>) => twist.trySend("twist-study", "method", options);

function priceOf(method: MethodView): [string, string][] {
  return [
    [t("method.cases"), count(method.cases)],
    [t("method.positions"), count(method.positions)],
    [t("method.mean"), turns(method.meanThousandths)],
    [t("method.worst"), count(method.worst)],
  ];
}

function StageSheet({ method, stage, number }: { method: Named; stage: MethodViewStageSheet; number: number }) {
  const practise = `${t("practise")}: ${t("stage", { n: number })}`;
  return (
    <section>
      <Heading
        title={stageTitle(number, stage)}
        about={t("stage.price", { cases: count(stage.cases), mean: turns(stage.meanThousandths) })}
        action={<LinkButton label={t("practise")} aria-label={practise} href={lessonAddress(method, number)} />}
      >
        <Picture position={stage.target} target={stage.target} />
      </Heading>
      {stage.diagrams.length < stage.cases && <p class="muted">{t("stage.tooMany")}</p>}
      <div class="ut-tiles ut-diagrams ut-stage-cases">
        {stage.diagrams.map((diagram) => (
          <Tile key={diagram.position} title={stageTitle(number, stage)} diagram={{ ...diagram, target: stage.target }}>
            {diagram.moves.join(" ")}
          </Tile>
        ))}
      </div>
    </section>
  );
}

function Chooser({ method, onChosen }: { method: MethodView; onChosen(method: MethodView): void }) {
  const [draft, keep] = usePuzzleDraft("method/own");
  const typed = draft.typed ?? method.notation;
  const [unfolded] = useState(
    ![typed, method.notation].every((stages) => method.suggested.some(({ notation }) => notation === stages)),
  );
  const [fault, setFault] = useState<string>();

  function choose(stages: string, any = method.anyColour) {
    const reply = tryMethod({ stages, any });
    setFault(reply.problem && describeProblem(reply.problem));
    if (!reply.view) return;
    chooseLesson(reply.view);
    onChosen(reply.view);
    showAddress(pageAddress("method", methodQuery(reply.view)));
    const figures = priceOf(reply.view).map((figure) => figure.join(": "));
    announce(figures.join(", "));
  }

  return (
    <div class="ut-chooser">
      <fieldset class="row">
        <legend class="muted">{t("method.suggested")}</legend>
        {method.suggested.map((outline) => (
          <Button
            key={outline.notation}
            data-stages={outline.notation}
            aria-pressed={outline.notation === method.notation}
            onClick={() => choose(outline.notation)}
          >
            <StagePieces method={outline} />
          </Button>
        ))}
      </fieldset>
      <Check
        label={t("method.anyColour")}
        checked={method.anyColour}
        onChange={(any) => choose(method.notation, any)}
      />
      <details open={unfolded || undefined}>
        <summary>{t("method.own")}</summary>
        <p class="muted">{t("method.notation", { example: (method.suggested.at(-1) ?? method).notation })}</p>
        <form onSubmit={submitting(() => choose(typed))}>
          <Field label={t("method.own")} lang="en" value={typed} fault={fault} onText={(typed) => keep({ typed })}>
            <Button label={t("method.show")} type="submit" />
          </Field>
        </form>
      </details>
    </div>
  );
}

export function MethodPage({ params }: { params: PageState }) {
  const [{ view: method, problem }, show] = useState(() => withLastChoice("lesson", params, tryMethod));
  if (problem) return <Refused problem={problem} page="method" />;
  return (
    <Page
      tab={t("tab.method")}
      title={t("method.title", { name: titleOf(puzzle()) })}
      action={<PrintButton />}
      class="stack ut-wide ut-sheet ut-method"
    >
      <Chooser method={method} onChosen={(view) => show({ view })} />
      <Figures items={priceOf(method)} />
      <LinkButton label={t("method.learn")} primary href={lessonAddress(method, 1)} />
      <p class="muted">
        {t(puzzle().discs ? "method.legend" : "method.legend.grid")} {method.anyColour && t("method.legend.any")}
      </p>
      {method.stages.map((stage, index) => (
        <StageSheet key={index} method={method} stage={stage} number={index + 1} />
      ))}
    </Page>
  );
}
