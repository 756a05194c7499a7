import "./tempo.css";
import type { TempoView as Tempo } from "tsume-bridge";
import { opened, puzzle } from "../puzzle";
import { remember } from "../remembered";
import { t } from "../text";
import { useDraftOf } from "../useDraftOf";

export function tempoOptions({ turn, hop }: Tempo) {
  return { turn: String(turn), hop: String(hop) };
}

export function tempoQuery({ turn, hop }: Tempo): string {
  return `turn=${turn}&hop=${hop}`;
}

/** A form for the two times, which it remembers. */
export function TempoFields({ tempo, label, onStated }: { tempo: Tempo; label: string; onStated(times: Tempo): void }) {
  const [typed, keep, discard] = useDraftOf(`${puzzle().identity}/times`, tempoQuery(tempo));
  const named = opened.value?.source !== undefined;
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        const millis = (name: string) => Math.round(1000 * Number(fields.get(name)));
        const times = { turn: millis("turn"), hop: millis("hop") };
        remember("tempo", tempoQuery(times));
        discard();
        onStated(times);
      }}
    >
      {(["turn", "hop"] as const).map((name) => (
        <label key={name} class="ut-tempo">
          {t(name === "hop" && named ? "tempo.hop.any" : `tempo.${name}`)}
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
      <button type="submit" class="button primary">
        {label}
      </button>
    </form>
  );
}
