import type { Tempo } from "tsume-bridge";
import { Button } from "../../shell/Button";
import { submitting } from "../parts/inputs";
import { isNamed, puzzle, queryOf } from "../puzzle";
import { remember } from "../remembered";
import { t } from "../text";
import { useDraftOf } from "../useDraftOf";

/** A form for the two times, which it remembers. */
export function TempoFields({ tempo, label, onStated }: { tempo: Tempo; label: string; onStated(times: Tempo): void }) {
  const [typed, keep, discard] = useDraftOf("times", queryOf(tempo));
  const named = isNamed();
  function state(fields: FormData) {
    const millis = (name: string) => Math.round(1000 * Number(fields.get(name)));
    const times = { turn: millis("turn"), hop: millis("hop") };
    remember("tempo", times);
    discard();
    onStated(times);
  }

  return (
    <form class="stack" onSubmit={submitting(state)}>
      {(["turn", "hop"] as const).map((name) => (
        <label key={name} class="ut-bar ut-tempo">
          <b>{t(name === "hop" && named ? "tempo.hop.any" : `tempo.${name}`)}</b>
          <input
            type="number"
            inputMode="decimal"
            name={name}
            required
            min={puzzle().quickest[name] / 1000}
            max={puzzle().slowest[name] / 1000}
            step="0.001"
            defaultValue={typed[name] ?? tempo[name] / 1000}
            onInput={({ currentTarget }) => keep({ [name]: currentTarget.value })}
          />
        </label>
      ))}
      <p class="muted">{t(named ? "tempo.how.any" : "tempo.how")}</p>
      <Button label={label} type="submit" primary />
    </form>
  );
}
