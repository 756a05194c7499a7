import { useLayoutEffect, useState } from "preact/hooks";
import { useTitle } from "../shell/hooks";
import { navigate } from "../shell/route";
import { Segmented } from "../shell/Segmented";
import { setSetting, settings } from "../shell/settings";
import { t as utsuroText } from "../utsuro/text";
import { type Answer, ask } from "./ask";
import { addressOf, METRICS, type Puzzle } from "./puzzle";
import { Searching } from "./Searching";
import { t } from "./text";

const LAST_OPENED = "custom-puzzle";

const EXAMPLES = {
  twiddle:
    "name: Twiddle\ngoal:\n  1 2 3\n  4 5 6\n  7 8 9\nA: A1 B1 B2 A2\nB: B1 C1 C2 B2\nC: A2 B2 B3 A3\nD: B2 C2 C3 B3\n",
  wheels:
    "name: Two wheels\ngoal:\n  A A B C C\n  A x B x C\n  A A B C C\nL: A1 B1 C1 C2 C3 B3 A3 A2\nR: C1 D1 E1 E2 E3 D3 C3 C2\n",
};

export function Editor({ params }: { params: Record<string, string> }) {
  useTitle(utsuroText("mode.custom"));
  const [text, setText] = useState(params.puzzle || settings.peek()[LAST_OPENED] || EXAMPLES.twiddle);
  const [metric, setMetric] = useState(METRICS.find((known) => known === params.metric) ?? "quarter");
  const [searching, setSearching] = useState(false);
  const [{ searched, refusal }, setAnswer] = useState<Answer<Puzzle>>({});

  useLayoutEffect(() => {
    if (!searching) return;
    return ask<Puzzle>("open", { puzzle: text, metric }, (answer) => {
      setAnswer(answer);
      if (answer.refusal) setSearching(false);
      if (!answer.view) return;
      setSetting(LAST_OPENED, text);
      navigate(addressOf(answer.view, "solve"));
    });
  }, [searching]);

  function edit(change: () => void) {
    change();
    setSearching(false);
    setAnswer({});
  }

  return (
    <form
      class="page stack cp-editor"
      onSubmit={(event) => {
        event.preventDefault();
        setSearching(true);
      }}
    >
      <h1>{utsuroText("mode.custom")}</h1>
      <p class="muted">{t("how")}</p>
      <textarea
        rows={9}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        aria-label={t("definition")}
        aria-invalid={refusal !== undefined}
        value={text}
        onInput={({ currentTarget }) => edit(() => setText(currentTarget.value))}
      />
      <p role="alert">{refusal?.()}</p>
      <Segmented
        legend={t("metric")}
        options={METRICS}
        value={metric}
        label={(option) => t(`metric.${option}`)}
        onChange={(option) => edit(() => setMetric(option))}
      />
      <div class="row">
        <button type="submit" class="button primary">
          {t("open")}
        </button>
        {searching && <Searching percent={searched} />}
      </div>
      <div class="row">
        <span class="muted">{t("examples")}</span>
        {(["twiddle", "wheels"] as const).map((name) => (
          <button key={name} type="button" class="button" onClick={() => edit(() => setText(EXAMPLES[name]))}>
            {t(`example.${name}`)}
          </button>
        ))}
      </div>
    </form>
  );
}
