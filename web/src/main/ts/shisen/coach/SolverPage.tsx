import "./coach.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { askCoach } from "../../bridge/askCoach";
import type { Problem, Reply } from "../../bridge/send";
import { route, showAddress } from "../../shell/route";
import { describeProblem } from "../../shell/text";
import { RecordsFrame } from "../records/RecordsFrame";
import { gameAddress, t as gameText } from "../text";
import { Editor } from "./Editor";
import { Stepper } from "./Stepper";
import { nameOf, t } from "./text";
import type { ReadBoard, Solution } from "./view";

const BLANK_CANVAS = Array(6).fill("........").join("\n");

function textOf({ width, height, kinds, tokens }: ReadBoard): string {
  const cells = kinds.map((kind) => (tokens[kind] ?? "").padStart(2));
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(" ")).join("\n");
}

/** A link joins rows with slashes. In text with lines or quotes, a slash may belong to a title or a name. */
const inLines = (tiles: string) => (/["\n]/.test(tiles) ? tiles : tiles.replaceAll("/", "\n"));

function Solver({ params }: { params: Record<string, string> }) {
  const [tiles, setTiles] = useState(inLines(params.tiles ?? ""));
  const [gravity, setGravity] = useState(params.gravity === "1");
  const [board, setBoard] = useState<ReadBoard>();
  const [unreadable, setUnreadable] = useState<Problem>();
  const [solving, setSolving] = useState(params.tiles !== undefined);
  const [solved, setSolved] = useState<Reply<Solution>>();
  const [step, setStep] = useState<number>();

  function edit(change: () => void) {
    change();
    setSolving(false);
    setSolved(undefined);
  }

  useLayoutEffect(
    () =>
      askCoach<ReadBoard>("solver.read", { tiles: tiles.trim() ? tiles : BLANK_CANVAS }, ({ view, problem }) => {
        setUnreadable(problem);
        if (view) setBoard(view);
      }),
    [tiles],
  );

  useLayoutEffect(() => {
    if (!solving) return;
    showAddress(`#/shisen/solve?${new URLSearchParams({ tiles, ...(gravity && { gravity: "1" }) })}`);
    return askCoach<Solution>("solver.solve", { tiles, gravity }, (reply) => {
      setStep(undefined);
      setSolved(reply);
      setSolving(false);
    });
  }, [solving]);

  const solution = solved?.view;
  if (solution?.outcome === "solvable") {
    return (
      <Stepper
        title={gameText("solver")}
        summary={t("solve.solvable")}
        frames={solution.frames}
        mistakes={[]}
        mayTurn={false}
        names={board?.names}
        step={step}
        onStep={setStep}
        onClose={() => setSolved(undefined)}
      />
    );
  }

  const problem = unreadable ?? solved?.problem;
  const culprits = solution?.culprits ?? [];
  const kinds = culprits.map((kind) => nameOf(kind, board?.names)).join(", ");
  return (
    <RecordsFrame title={gameText("solver")}>
      <label class="board-text">
        <span class="muted">{t("solve.about")}</span>
        <textarea
          rows={5}
          placeholder={"A B . C\nC B . A"}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={tiles}
          onInput={({ currentTarget }) => edit(() => setTiles(currentTarget.value))}
        />
      </label>
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={solving || unreadable !== undefined}
          onClick={() => setSolving(true)}
        >
          {t("solve")}
        </button>
        <label class="check">
          <input type="checkbox" checked={gravity} onChange={() => edit(() => setGravity(!gravity))} />
          {gameText("gravity")}
        </label>
        {solution && <a href={gameAddress(solution.query)}>{t("solve.play")}</a>}
      </div>
      <p class="solver-outcome" role="status">
        {problem
          ? describeProblem(problem)
          : solving
            ? gameText("thinking")
            : solution && t(`solve.${solution.outcome}`, { kinds })}
      </p>
      {board && (
        <Editor
          board={board}
          culprits={culprits}
          onChange={(drawn) =>
            edit(() => {
              setBoard(drawn);
              setTiles(textOf(drawn));
            })
          }
        />
      )}
    </RecordsFrame>
  );
}

export function SolverPage() {
  const { params } = route.value;
  return <Solver key={params} params={params} />;
}
