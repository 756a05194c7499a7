import "./tempo.css";
import { setSetting, settings } from "../../shell/settings";
import { t } from "../text";

/** In milliseconds. */
export type Tempo = { turn: number; hop: number };

const SETTING = "utsuro-tempo";
const LEAST_SECONDS = { turn: 0.01, hop: 0 };
const MOST_SECONDS = 60;

/** The runner's own times, as the parameters of an address. */
export function statedTempo(): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(settings.peek()[SETTING]));
}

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
        setSetting(SETTING, query);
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
            min={LEAST_SECONDS[name]}
            max={MOST_SECONDS}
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
