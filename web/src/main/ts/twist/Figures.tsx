import type { ComponentChildren } from "preact";

export type Figure = [label: string, value: ComponentChildren];

export function Figures({ items }: { items: Figure[] }) {
  return (
    <dl class="figures ut-figures">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
