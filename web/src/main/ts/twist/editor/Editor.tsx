import { useMemo, useRef, useState } from "preact/hooks";
import type { Metric } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { Button } from "../../shell/Button";
import { useTitle } from "../../shell/hooks";
import { type Changes, useDraft, usePageState } from "../../shell/pageState";
import { navigate } from "../../shell/route";
import { Segmented } from "../../shell/Segmented";
import { settings } from "../../shell/settings";
import { describeProblem } from "../../shell/text";
import { Field, submitting } from "../parts/inputs";
import { addressOf } from "../puzzle";
import { t } from "../text";
import { ReadyMade } from "./ReadyMade";

const METRICS: Metric[] = ["quarter", "half", "clockwise"];

/** Only read: a stored setting may hold the text of a runner who has no draft yet. */
const LAST_OPENED = "custom-puzzle";

const EXAMPLE =
  "name: Two wheels\ngoal:\n  A A B C C\n  A x B x C\n  A A B C C\nL: A1 B1 C1 C2 C3 B3 A3 A2\nR: C1 D1 E1 E2 E3 D3 C3 C2\n";

export function Editor() {
  useTitle(t("mode.custom"));
  const [state, change] = usePageState();
  // Neither an example nor another's link replaces this, until it is typed in.
  const [typed, keepTyped] = useDraft("utsuro/custom/typed");
  const own = typed.text ?? settings.peek()[LAST_OPENED];
  const text = state.puzzle ?? own ?? EXAMPLE;
  const metric = METRICS.find((known) => known === state.metric) ?? "quarter";
  const { view, problem } = useMemo(
    () => twist.trySend("twist-puzzle", "read", { puzzle: text, metric }),
    [text, metric],
  );
  // Text that is half typed is not refused until it is opened.
  const [fault, setFault] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);

  function edit(changes: Changes) {
    change({ puzzle: text, metric, ...changes });
    setFault(undefined);
  }

  function type(definition: string) {
    keepTyped({ text: definition || own });
    edit({ puzzle: definition });
  }

  function open() {
    edit({});
    if (problem) setFault(describeProblem(problem));
    else navigate(addressOf({ metric, puzzle: text }, "solve"));
  }

  return (
    <form class="page stack ut-definition" onSubmit={submitting(open)}>
      <h1>{t("mode.custom")}</h1>
      <p class="muted">{t("editor.how")}</p>
      <Field
        ref={field}
        label={t("definition")}
        rows={9}
        value={text}
        fault={fault}
        notes={view?.notes}
        onText={type}
      />
      <Segmented
        legend={t("metric")}
        options={METRICS}
        value={metric}
        label={(option) => t(`metric.${option}`)}
        onChange={(option) => edit({ metric: option })}
      />
      <div class="row">
        <Button label={t("openPuzzle")} type="submit" primary />
        {own && own !== text && <Button label={t("ownText")} onClick={() => edit({ puzzle: own })} />}
      </div>
      <ReadyMade
        onEdit={(definition) => {
          edit({ puzzle: definition });
          field.current?.scrollIntoView({ block: "nearest" });
        }}
      />
    </form>
  );
}
