import { useState } from "preact/hooks";
import type { Params, Problem } from "../../bridge/send";
import { describeProblem } from "../../shell/text";
import { t } from "../text";
import type { GameView } from "../view";

export function PracticeForm({ view, start }: { view: GameView; start(params: Params): Problem | undefined }) {
  const [problem, setProblem] = useState<Problem>();
  // A board with gravity is never turned, so an upright screen starts from an upright size.
  const usual = innerHeight > innerWidth ? { width: 8, height: 12 } : { width: 18, height: 8 };
  const size = view.practice ? view : usual;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const board = `${form.get("width")}x${form.get("height")}`;
    setProblem(start({ board, practice: true, gravity: form.has("gravity") }));
  }

  return (
    <form class="practice-form" onSubmit={submit}>
      <h3>{t("practice")}</h3>
      <p class="muted">{t("practice.about")}</p>
      <div class="row">
        {(["width", "height"] as const).map((side) => (
          <label key={side}>
            {t(side)}
            <input type="number" name={side} required defaultValue={size[side]} />
          </label>
        ))}
        <label>
          {t("gravity")}
          <input type="checkbox" name="gravity" defaultChecked={view.gravity} />
        </label>
        <button type="submit" class="button">
          {t("start")}
        </button>
      </div>
      {problem && <p role="alert">{describeProblem(problem)}</p>}
    </form>
  );
}
