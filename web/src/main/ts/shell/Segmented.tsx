import { useId } from "preact/hooks";

interface Props<Option> {
  legend: string;
  options: readonly Option[];
  value: NoInfer<Option>;
  label(option: NoInfer<Option>): string;
  onChange(option: NoInfer<Option>): void;
}

/** A row of radio buttons. */
export function Segmented<Option extends string | number>({ legend, options, value, label, onChange }: Props<Option>) {
  const name = useId();
  return (
    <fieldset class="segmented">
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              class="unseen-input"
              name={name}
              value={option}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{label(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
