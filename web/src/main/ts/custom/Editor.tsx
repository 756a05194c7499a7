import { useLayoutEffect, useState } from "preact/hooks";
import { useTitle } from "../shell/hooks";
import { type Changes, useDraft, usePageState } from "../shell/pageState";
import { ReaderNotes } from "../shell/ReaderNotes";
import { navigate } from "../shell/route";
import { Segmented } from "../shell/Segmented";
import { settings } from "../shell/settings";
import { t as utsuroText } from "../twist/text";
import { useAnswer } from "./ask";
import { addressOf, METRICS, type PuzzleView } from "./puzzle";
import { SearchState } from "./SearchState";
import { t } from "./text";

/** Only read: a stored setting may hold the text of a runner who has no draft yet. */
const LAST_OPENED = "custom-puzzle";

const EXAMPLES = {
  twiddle:
    "name: Twiddle\ngoal:\n  1 2 3\n  4 5 6\n  7 8 9\nA: A1 B1 B2 A2\nB: B1 C1 C2 B2\nC: A2 B2 B3 A3\nD: B2 C2 C3 B3\n",
  wheels:
    "name: Two wheels\ngoal:\n  A A B C C\n  A x B x C\n  A A B C C\nL: A1 B1 C1 C2 C3 B3 A3 A2\nR: C1 D1 E1 E2 E3 D3 C3 C2\n",
};

export function Editor() {
  useTitle(utsuroText("mode.custom"));
  const [state, change] = usePageState();
  // Neither an example nor another's link replaces this, until it is typed in.
  const [typed, keepTyped] = useDraft("utsuro/custom/typed");
  const own = typed.text ?? settings.peek()[LAST_OPENED];
  const text = state.puzzle ?? own ?? EXAMPLES.twiddle;
  const metric = METRICS.find((known) => known === state.metric) ?? "quarter";
  const [searching, setSearching] = useState(false);
  const answer = useAnswer<PuzzleView>("open", searching ? { puzzle: text, metric } : undefined);
  const { view, refusal, retry } = answer;
  // Text that is half typed is not refused until it is opened.
  const reading = useAnswer<Pick<PuzzleView, "notes">>("read", { puzzle: text });

  useLayoutEffect(() => {
    if (view) navigate(addressOf({ ...view, written: text }, "solve"));
  }, [view]);

  function edit(changes: Changes) {
    change({ puzzle: text, metric, ...changes });
    setSearching(false);
  }

  return (
    <form
      class="page stack cp-editor"
      onSubmit={(event) => {
        event.preventDefault();
        edit({});
        setSearching(true);
        retry?.();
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
        onInput={({ currentTarget }) => {
          keepTyped({ text: currentTarget.value || own });
          edit({ puzzle: currentTarget.value });
        }}
      />
      <p role="alert">{refusal?.()}</p>
      <ReaderNotes notes={reading.refusal ? undefined : reading.view?.notes} />
      <Segmented
        legend={t("metric")}
        options={METRICS}
        value={metric}
        label={(option) => t(`metric.${option}`)}
        onChange={(option) => edit({ metric: option })}
      />
      <div class="row">
        <button type="submit" class="button primary">
          {t("open")}
        </button>
        <SearchState answer={answer} waiting={searching && !refusal} />
      </div>
      <div class="row">
        <span class="muted">{t("examples")}</span>
        {(["twiddle", "wheels"] as const).map((name) => (
          <button key={name} type="button" class="button" onClick={() => edit({ puzzle: EXAMPLES[name] })}>
            {t(`example.${name}`)}
          </button>
        ))}
        {own && own !== text && (
          <button type="button" class="button" onClick={() => edit({ puzzle: own })}>
            {t("ownText")}
          </button>
        )}
      </div>
    </form>
  );
}
