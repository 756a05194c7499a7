import { useLayoutEffect, useState } from "preact/hooks";
import { useTitle } from "../shell/hooks";
import { navigate } from "../shell/route";
import { Segmented } from "../shell/Segmented";
import { setSetting, settings } from "../shell/settings";
import { describeProblem } from "../shell/text";
import { addressOf, askCustom, METRICS, type Opened } from "./puzzle";
import { t, tooLarge } from "./text";

const LAST_OPENED = "custom-puzzle";

const EXAMPLES = {
  twiddle:
    "name: Twiddle\ngoal:\n  1 2 3\n  4 5 6\n  7 8 9\nA: A1 B1 B2 A2\nB: B1 C1 C2 B2\nC: A2 B2 B3 A3\nD: B2 C2 C3 B3\n",
  wheels:
    "name: Two wheels\ngoal:\n  A A B C C\n  A x B x C\n  A A B C C\nL: A1 B1 C1 C2 C3 B3 A3 A2\nR: C1 D1 E1 E2 E3 D3 C3 C2\n",
};

export function Editor({ params }: { params: Record<string, string> }) {
  useTitle(t("title"));
  const [text, setText] = useState(params.puzzle || settings.peek()[LAST_OPENED] || EXAMPLES.twiddle);
  const [metric, setMetric] = useState(METRICS.find((known) => known === params.metric) ?? "quarter");
  const [searching, setSearching] = useState(false);
  const [refusal, setRefusal] = useState<{ say(): string }>();

  useLayoutEffect(() => {
    if (!searching) return;
    return askCustom<Opened>("open", { puzzle: text, metric }, ({ view, problem }) => {
      setSearching(false);
      if (problem) setRefusal({ say: () => describeProblem(problem) });
      else if (view.tooLarge !== undefined) setRefusal({ say: () => tooLarge(view.tooLarge) });
      else {
        setSetting(LAST_OPENED, text);
        navigate(addressOf(view, "solve"));
      }
    });
  }, [searching]);

  function edit(change: () => void) {
    change();
    setSearching(false);
    setRefusal(undefined);
  }

  return (
    <form
      class="page stack cp-editor"
      onSubmit={(event) => {
        event.preventDefault();
        setSearching(true);
      }}
    >
      <h1>{t("title")}</h1>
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
      <p role="alert">{refusal?.say()}</p>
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
        {searching && <progress aria-label={t("searching")} />}
        <span role="status">{searching && t("searching")}</span>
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
