import { signal } from "@preact/signals";
import { send } from "../bridge/send";

/** Whether the browser has promised not to erase the site's storage. Undefined while it is being asked. */
export const isPersistent = signal<boolean | undefined>(undefined);

let asked = false;

async function learn(question: "persisted" | "persist"): Promise<void> {
  isPersistent.value = undefined;
  // Plain HTTP has no navigator.storage, and a browser that blocks storage refuses the question.
  isPersistent.value = (await navigator.storage?.[question]().catch(() => false)) ?? false;
}

void learn("persisted");

export function hasRecords(): boolean {
  return send("storage", "records").any;
}

/** Asks once a visit, and only with something to lose. Firefox shows a prompt, so call this while no clock runs. */
export function askToPersist(): void {
  if (asked || isPersistent.peek() !== false || !hasRecords()) return;
  asked = true;
  void learn("persist");
}
