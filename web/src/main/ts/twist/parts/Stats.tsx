import type { ComponentChildren } from "preact";
import { Figures } from "../../shell/Figures";
import { t } from "../text";

type Label = Parameters<typeof t>[0];

/** A row of figures, each under the message that is its key. One that is null is left out. */
export function Stats({ of }: { of: Partial<Record<Label, ComponentChildren>> }) {
  return <Figures items={Object.entries(of).map(([label, value]) => value !== null && [t(label as Label), value])} />;
}
