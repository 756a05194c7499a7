import "../coach/coach.css";
import "./maker.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, LinkButton } from "../../shell/Button";
import { Segmented } from "../../shell/Segmented";
import { describeProblem } from "../../shell/text";
import { Editor } from "../coach/Editor";
import { isFailure } from "../coach/Outcome";
import type { Edit } from "../coach/useDrawing";
import { RecordsFrame } from "../records/RecordsFrame";
import { RulesFields, rulesIn } from "../rules/RulesFields";
import { t as gameText } from "../text";
import { DealtBoard } from "./DealtBoard";
import { t } from "./text";
import { type Maker, useMaker } from "./useMaker";

const BRUSHES = ["hole", "wall", "tile"] as const;
const MIRRORS = ["off", "left-right", "top-bottom", "both"] as const;
const PAINTS: Record<(typeof BRUSHES)[number], Edit> = {
  hole: { edit: "paint", name: "" },
  wall: { edit: "wall" },
  tile: { edit: "paint", name: "1" },
};

function Status({ maker: { problem, counts } }: { maker: Maker }) {
  return (
    <p class="maker-status" role="status" data-refused={problem !== undefined}>
      {problem ? describeProblem(problem) : counts && t("counts", { ...counts })}
    </p>
  );
}

function Shape({ maker }: { maker: Maker }) {
  const { state, change, drawing } = maker;
  const brush = BRUSHES.find((name) => name === state.brush) ?? BRUSHES[0];
  const mirror = MIRRORS.find((name) => name === state.mirror) ?? MIRRORS[0];
  return (
    <Editor
      board={drawing.board}
      faceOf={() => ({ name: t("brush.tile"), art: undefined })}
      locked={drawing.problem !== undefined}
      brush={{ ...PAINTS[brush], mirror }}
      wipes={["fill", "clear"]}
      undo={maker.undo}
      onEdit={drawing.draw}
      status={<Status maker={maker} />}
    >
      <Segmented
        legend={t("brush")}
        options={BRUSHES}
        value={brush}
        label={(name) => t(`brush.${name}`)}
        onChange={(name) => change({ brush: name })}
      />
      <Segmented
        legend={t("mirror")}
        options={MIRRORS}
        value={mirror}
        label={(name) => t(`mirror.${name}`)}
        onChange={(name) => change({ mirror: name })}
      />
    </Editor>
  );
}

function Deal({ maker }: { maker: Maker }) {
  const { state, problem, dealt } = maker;
  const result = useRef<HTMLDivElement>(null);
  // Back from playing a deal returns to it too.
  const asked = useRef("seed" in state);

  useLayoutEffect(() => {
    if (!dealt) return;
    if (asked.current) result.current?.scrollIntoView({ block: "nearest" });
    asked.current = false;
  }, [dealt]);

  function deal() {
    asked.current = true;
    maker.deal();
  }

  return (
    <>
      <RulesFields rules={rulesIn(state)} onChange={maker.revise} />
      <label class="maker-kinds">
        {t("kinds")}
        <input
          type="number"
          min={1}
          placeholder={t("kinds.usual")}
          value={state.kinds ?? ""}
          onInput={({ currentTarget }) => maker.revise({ kinds: currentTarget.value || undefined })}
        />
      </label>
      <div ref={result} class="stack maker-result">
        {isFailure(problem) ? (
          <Button label={gameText("retry")} primary onClick={maker.retry} />
        ) : (
          <Button
            label={t(dealt ? "deal.again" : "deal")}
            icon="shuffle"
            primary={!dealt}
            disabled={!maker.counts || maker.drawing.problem !== undefined}
            onClick={deal}
          />
        )}
        {problem && <p class="maker-refusal">{describeProblem(problem)}</p>}
        {dealt && <DealtBoard dealt={dealt} graded={maker.graded} />}
      </div>
    </>
  );
}

export function MakerPage() {
  const maker = useMaker();
  const { board, problem } = maker.drawing;
  return (
    <RecordsFrame title={gameText("make")}>
      {board || !problem || isFailure(problem) ? (
        <div class="maker">
          <div class="stack">
            <Shape maker={maker} />
          </div>
          <div class="stack">{(board || problem) && <Deal maker={maker} />}</div>
        </div>
      ) : (
        <>
          <p role="alert">{describeProblem(problem)}</p>
          <LinkButton label={t("afresh")} primary href="#/shisen/make?layout=" />
        </>
      )}
    </RecordsFrame>
  );
}
