import "./screenshot.css";
import { useState } from "preact/hooks";
import type { ReadingView } from "tsume-bridge";
import { Button, LinkButton } from "../../shell/Button";
import { CopyButton } from "../../shell/CopyButton";
import { type Changes, type PageState, usePageState } from "../../shell/pageState";
import { fullAddress } from "../../shell/route";
import { describeProblem } from "../../shell/text";
import { useUndo } from "../coach/useUndo";
import { RecordsFrame } from "../records/RecordsFrame";
import { RulesFields, rulesIn } from "../rules/RulesFields";
import { gameAddress } from "../text";
import { Forget } from "./Forget";
import { Framing } from "./Framing";
import { useImage } from "./image";
import { Mender } from "./Mender";
import { Picker } from "./Picker";
import { useLending } from "./pictures";
import { t } from "./text";
import { useReader, useReadingView } from "./useReading";

const NO_FRAME = { frame: undefined, columns: undefined, rows: undefined };

function summary({ width, height, tiles, kinds, cells }: ReadingView): string {
  const unsure = cells.filter((cell) => cell.unsure).length;
  const verdict = cells.some((cell) => cell.odd) ? t("odd", { unsure }) : unsure ? t("unsure", { unsure }) : t("sure");
  return `${t("summary", { width, height, tiles, kinds })} ${verdict}`;
}

interface Props {
  image: HTMLImageElement;
  state: PageState;
  change(changes: Changes): void;
}

function Screenshot({ image, state, change }: Props) {
  const { frame, columns, rows, ...settled } = state;
  const [attempt, setAttempt] = useState(0);
  const undo = useUndo(state.reading ?? "", (reading) => change({ reading, ...NO_FRAME }));
  const reader = useReader(image, state.reading, (reading) =>
    state.reading ? undo.change(reading) : change({ reading, ...NO_FRAME }),
  );
  const reply = useReadingView(settled, attempt);
  const view = reply?.view;
  const problem = reader.problem ?? reply?.problem;
  const framing = frame !== undefined || (!view && problem !== undefined);
  useLending(state.shot, view);

  function retry() {
    reader.dismiss();
    setAttempt(attempt + 1);
    if (!state.reading) reader.read({});
  }

  function closeFrame() {
    reader.dismiss();
    change(NO_FRAME);
  }

  return (
    <>
      <p role="status" class={problem && !reader.busy ? "shot-problem" : "shot-summary"}>
        {reader.busy ? t("reading") : problem ? describeProblem(problem) : view && summary(view)}
      </p>
      {problem?.key === "worker-failed" && (
        <div class="row">
          <Button label={t("again")} onClick={retry} />
        </div>
      )}
      {framing && (
        <Framing
          image={image}
          view={view}
          state={state}
          busy={reader.busy}
          onChange={change}
          onRead={reader.read}
          onCancel={closeFrame}
        />
      )}
      {view && !framing && (
        <>
          <Mender
            image={image}
            view={view}
            undo={undo}
            onMend={reader.mend}
            onFrame={() => change({ frame: view.box })}
          />
          <RulesFields rules={rulesIn(state)} onChange={change} />
          {view.queries && (
            <div class="row">
              <LinkButton label={t("solve")} primary href={`#/shisen/solve?${view.queries.solve}&shot=${state.shot}`} />
              <LinkButton label={t("play")} icon="play" href={gameAddress(view.queries.play)} />
              <CopyButton label={t("share")} text={fullAddress(gameAddress(view.queries.play))} />
            </div>
          )}
        </>
      )}
    </>
  );
}

export function ScreenshotPage() {
  const [state, change] = usePageState();
  const image = useImage(state.shot);
  const open = image instanceof Image;
  const clear = () => change(Object.fromEntries(Object.keys(state).map((name) => [name, undefined])));
  return (
    <RecordsFrame title={t("title")}>
      {open && <Screenshot key={state.shot} image={image} state={state} change={change} />}
      {open && state.passing && <p class="muted">{t("passing")}</p>}
      {image === "gone" && <p role="alert">{t("gone")}</p>}
      <Picker primary={!open}>{open && <Forget onForgotten={clear} />}</Picker>
    </RecordsFrame>
  );
}
