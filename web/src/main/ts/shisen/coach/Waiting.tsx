import type { ComponentChildren } from "preact";
import type { Problem } from "../../bridge/types";
import { useTitle } from "../../shell/hooks";
import { describeProblem } from "../../shell/text";
import { t } from "../text";

interface Props {
  title: string;
  problem?: Problem;
  /** The way out. */
  children: ComponentChildren;
}

/** Stands in for a page while the coach works on it, or once the coach has refused. */
export function Waiting({ title, problem, children }: Props) {
  useTitle(title);
  return (
    <div class="page stack">
      <h1>{title}</h1>
      <p role={problem ? "alert" : "status"}>{problem ? describeProblem(problem) : t("thinking")}</p>
      {!problem && <progress class="wide" aria-label={t("thinking")} />}
      <div class="row">{children}</div>
    </div>
  );
}
