import type { Solution } from "tsume-bridge";
import type { Problem } from "../../bridge/types";
import { Button } from "../../shell/Button";
import { describeProblem } from "../../shell/text";
import { t as gameText } from "../text";
import { nameOf, t } from "./text";

const MOST_KINDS_NAMED = 8;

export function isFailure(problem: Problem | undefined): boolean {
  return problem?.key === "worker-failed";
}

function describe(solution: Solution, groups: number[][]): string {
  if (solution.outcome === "solvable") return t("solve.solvable");
  if (solution.outcome === "undecided") return t("solve.undecided", { seconds: solution.seconds });
  const kinds = solution.culprits.map((kind) => nameOf(kind, solution.names, groups));
  if (kinds.length > MOST_KINDS_NAMED) kinds.splice(MOST_KINDS_NAMED, kinds.length, "…");
  return t(`solve.${solution.outcome}`, { kinds: kinds.join(", ") });
}

interface Props {
  problem: Problem | undefined;
  solution: Solution | undefined;
  groups: number[][];
  thinking: boolean;
  onStop(): void;
  onRetry(): void;
  onLonger(seconds: number): void;
}

/** What the solver made of the board, or why it has nothing to say, and a way on from there. */
export function Outcome({ problem, solution, groups, thinking, onStop, onRetry, onLonger }: Props) {
  const action = (label: string, run: () => void) => <Button label={label} onClick={run} />;

  function content() {
    if (isFailure(problem)) return { said: t("solve.failed"), button: action(t("solve.again"), onRetry) };
    if (problem) return { said: describeProblem(problem) };
    if (thinking) return { said: gameText("thinking"), button: action(t("solve.stop"), onStop) };
    if (solution?.outcome !== "undecided") return { said: solution && describe(solution, groups) };
    const seconds = solution.nextSeconds;
    const label = seconds > solution.seconds ? t("solve.longer", { seconds }) : t("solve.again");
    return { said: describe(solution, groups), button: action(label, () => onLonger(seconds)) };
  }

  const { said, button } = content();
  return (
    <>
      <p class="solver-outcome" role="status">
        {said}
      </p>
      {button && <div class="row">{button}</div>}
    </>
  );
}
