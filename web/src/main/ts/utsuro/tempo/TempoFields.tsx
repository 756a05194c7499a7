import "./tempo.css";
import { figure, type Tempo } from "../figure";
import { remember } from "../remembered";
import { t } from "../text";

export function tempoQuery({ turn, hop }: Tempo): string {
  return `turn=${turn}&hop=${hop}`;
}

/** A form for the two times, which it remembers. */
export function TempoFields({
  tempo,
  label,
  onStated,
}: {
  tempo: Tempo;
  label: string;
  onStated(query: string): void;
}) {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        const millis = (name: string) => Math.round(1000 * Number(fields.get(name)));
        const query = tempoQuery({ turn: millis("turn"), hop: millis("hop") });
        remember("tempo", query);
        onStated(query);
      }}
    >
      {(["turn", "hop"] as const).map((name) => (
        <label key={name} class="ut-tempo">
          {t(`tempo.${name}`)}
          <input
            type="number"
            inputMode="decimal"
            name={name}
            required
            min={figure.quickest[name] / 1000}
            max={figure.slowest[name] / 1000}
            step="0.001"
            defaultValue={tempo[name] / 1000}
          />
        </label>
      ))}
      <p class="muted">{t("tempo.how")}</p>
      <button type="submit" class="button primary">
        {label}
      </button>
    </form>
  );
}
