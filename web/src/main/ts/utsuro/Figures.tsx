import type { ComponentChildren } from "preact";

export function Figures({ items }: { items: [label: string, value: ComponentChildren][] }) {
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
