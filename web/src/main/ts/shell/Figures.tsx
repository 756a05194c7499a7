import type { ComponentChildren } from "preact";

export type Figure = [label: string, value: ComponentChildren];

/** A row of headline figures. One that is false is left out. */
export function Figures({ items }: { items: (Figure | false)[] }) {
  return (
    <dl class="figures">
      {items
        .filter((item) => item !== false)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
