import "./rules.css";
import { translator } from "../../shell/language";
import messages from "./messages.json";

const t = translator(messages);

/** Each rule's values as an address has them. */
const CHOICES = {
  bends: ["1", "2", "3"],
  border: ["open", "closed"],
  slide: ["none", "down", "up", "left", "right", "rows-in", "rows-out", "columns-in", "columns-out"],
} as const;

type Rule = keyof typeof CHOICES;

/** A rule that is left out is the standard one. */
export type RuleParams = Partial<Record<Rule, string>>;

const RULES = Object.keys(CHOICES) as Rule[];
const STANDARD = { bends: "2", border: "open", slide: "none" };

/** The rules that an address or a draft names, where `gravity=1` is the slide down. */
export function rulesIn({ bends, border, slide, gravity = "0" }: Partial<Record<string, string>>): RuleParams {
  return { bends, border, slide: slide ?? (["0", "false"].includes(gravity) ? undefined : "down") };
}

/** A few words for each rule that is not the standard one. */
export function nameRules(rules: RuleParams): string[] {
  return RULES.flatMap((rule) => {
    const value = CHOICES[rule].find((choice) => choice === rules[rule] && choice !== STANDARD[rule]);
    return value ? [`${t(rule)} ${t(value)}`] : [];
  });
}

interface Props {
  rules: RuleParams;
  /** Gets all the rules, as changes to a page's state. */
  onChange(rules: RuleParams & { gravity: undefined }): void;
}

export function RulesFields({ rules, onChange }: Props) {
  const choose = (rule: Rule, value: string) =>
    onChange({ ...rules, [rule]: value === STANDARD[rule] ? undefined : value, gravity: undefined });
  return (
    <div class="rules-fields">
      {RULES.map((rule) => (
        <label key={rule}>
          {t(rule)}
          <select
            name={rule}
            value={rules[rule] ?? STANDARD[rule]}
            onChange={({ currentTarget }) => choose(rule, currentTarget.value)}
          >
            {CHOICES[rule].map((value) => (
              <option key={value} value={value}>
                {t(value)}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}
