import { useState } from "preact/hooks";
import type { Changes, PageState } from "../../shell/pageState";
import { nameRules, RulesFields, rulesIn } from "../rules/RulesFields";
import { t } from "./text";

const LEGEND = ["wall", "empty", "same"] as const;
const EXAMPLES = { wall: "#", empty: "-1", same: "F1, F2, F3, F4" };

/** The parameters that say what a typed board means. */
export function meaningIn(state: PageState): PageState {
  const names = [...LEGEND, "bends", "border", "slide", "gravity"];
  return Object.fromEntries(Object.entries(state).filter(([name]) => names.includes(name)));
}

function summarise(meaning: PageState): string {
  const legend = LEGEND.flatMap((name) =>
    meaning[name] ? [t(`legend.${name}.is`, { names: meaning[name].trim().replaceAll("\n", " / ") })] : [],
  );
  return [...nameRules(rulesIn(meaning)), ...legend].join(" · ") || t("rules.standard");
}

/** The rules and the legend, folded under a line that says what they are. */
export function SolverRules({ meaning, onChange }: { meaning: PageState; onChange(changes: Changes): void }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="folded-rules" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{t("rules")}</b> {summarise(meaning)}
      </summary>
      {open && (
        <div class="stack">
          <RulesFields rules={rulesIn(meaning)} onChange={onChange} />
          <div class="legend-fields">
            {LEGEND.map((name) => (
              <label key={name}>
                {t(`legend.${name}`)}
                <textarea
                  rows={meaning[name]?.split("\n").length ?? 1}
                  placeholder={EXAMPLES[name]}
                  spellcheck={false}
                  autocapitalize="off"
                  value={meaning[name] ?? ""}
                  onInput={({ currentTarget }) => onChange({ [name]: currentTarget.value || undefined })}
                />
              </label>
            ))}
          </div>
        </div>
      )}
    </details>
  );
}
