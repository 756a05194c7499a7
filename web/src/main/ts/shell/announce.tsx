import { signal } from "@preact/signals";
import { afterPaint } from "./afterPaint";

const spoken = signal({ text: "", count: 0 });

/** Tells a screen reader what happened. */
export function announce(text: string): void {
  afterPaint(() => {
    spoken.value = { text, count: spoken.peek().count + 1 };
  });
}

export function Announcer() {
  // A fresh element makes the same sentence be heard twice running.
  return (
    <div class="visually-hidden" role="status" data-announcer>
      <span key={spoken.value.count}>{spoken.value.text}</span>
    </div>
  );
}
