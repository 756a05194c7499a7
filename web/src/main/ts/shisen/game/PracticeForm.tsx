import { useState } from "preact/hooks";
import type { GameView } from "tsume-bridge";
import type { ParamsOf, Problem } from "../../bridge/types";
import { Button } from "../../shell/Button";
import { useDraft } from "../../shell/pageState";
import { describeProblem } from "../../shell/text";
import { BONUS_GROUPS } from "../board/faces";
import { RulesFields, rulesIn } from "../rules/RulesFields";
import { t } from "../text";

export function PracticeForm({
  view,
  start,
}: {
  view: GameView;
  start(params: ParamsOf<"shisen", "start">): Problem | undefined;
}) {
  const [problem, setProblem] = useState<Problem>();
  // A board that slides is never turned, so an upright screen starts from an upright size.
  const usual = innerHeight > innerWidth ? { width: 8, height: 12 } : { width: 18, height: 8 };
  const size = view.practice ? view : usual;
  const [typed, type] = useDraft("shisen-practice");
  const sides = { width: typed.width ?? size.width, height: typed.height ?? size.height };
  const rules = rulesIn(typed);
  const flowers = typed.flowers === "1";

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const board = `${sides.width}x${sides.height}`;
    const same = flowers ? Object.keys(BONUS_GROUPS).join("\n") : undefined;
    setProblem(start({ board, kinds: typed.kinds || undefined, practice: true, ...rules, same }));
  }

  return (
    <form class="practice-form" onSubmit={submit}>
      <h3>{t("practice")}</h3>
      <p class="muted">{t("practice.about")}</p>
      <div class="row">
        {(["width", "height"] as const).map((side) => (
          <label key={side}>
            {t(side)}
            <input
              type="number"
              name={side}
              required
              value={sides[side]}
              onInput={({ currentTarget }) => type({ [side]: currentTarget.value })}
            />
          </label>
        ))}
        <label>
          {t("kinds")}
          <input
            type="number"
            name="kinds"
            placeholder={t("kinds.auto")}
            value={typed.kinds ?? ""}
            onInput={({ currentTarget }) => type({ kinds: currentTarget.value })}
          />
        </label>
      </div>
      <RulesFields rules={rules} onChange={type} />
      <div class="row">
        <label class="check">
          <input
            type="checkbox"
            name="flowers"
            checked={flowers}
            onChange={() => type({ flowers: Number(!flowers) })}
          />
          {t("practice.flowers")}
        </label>
        <Button label={t("start")} type="submit" />
      </div>
      {problem && <p role="alert">{describeProblem(problem)}</p>}
    </form>
  );
}
