import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<Option> {
  legend: string;
  options: readonly Option[];
  /** A list makes them tick boxes. */
  value: NoInfer<Option> | NoInfer<Option>[];
  label(option: NoInfer<Option>): ComponentChildren;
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
              type={Array.isArray(value) ? "checkbox" : "radio"}
              class="unseen-input"
              name={name}
              value={option}
              checked={Array.isArray(value) ? value.includes(option) : option === value}
              onChange={() => onChange(option)}
            />
            <span>{label(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
