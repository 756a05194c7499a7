import { computed, signal } from "@preact/signals";
import { type Params, send } from "../../bridge/twist";
import { setSetting, settings } from "../../shell/settings";

const SETTING = "utsuro-keys";

/** KeyBindings.java */
interface Keys {
  accepted: boolean;
  stored: string;
  bindings: { action: string; code: string }[];
}

const SIGNS = new Map(
  Object.entries({
    ArrowUp: "↑",
    ArrowDown: "↓",
    ArrowLeft: "←",
    ArrowRight: "→",
    Backspace: "⌫",
    Backquote: "`",
    Backslash: "\\",
    BracketLeft: "[",
    BracketRight: "]",
    Comma: ",",
    Equal: "=",
    Minus: "-",
    Period: ".",
    Quote: "'",
    Semicolon: ";",
    Slash: "/",
  }),
);

function ask(change: Params = {}): Keys {
  return send("twist-study", "keys", { stored: settings.value[SETTING] ?? "", ...change });
}

export const bindings = computed(() => ask().bindings);

/** What is printed on this keyboard, where the browser tells. */
const keycaps = signal<ReadonlyMap<string, string> | undefined>(undefined);
(navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } }).keyboard?.getLayoutMap().then(
  (map) => {
    keycaps.value = map;
  },
  // Embedded pages may not ask.
  () => undefined,
);

export function actionOf(code: string): string | undefined {
  return bindings.peek().find((binding) => binding.code === code)?.action;
}

/** Space or Enter, where it does not press a link or a button. */
export function confirms({ code, target }: KeyboardEvent): boolean {
  return /^(Space|(Numpad)?Enter)$/.test(code) && !(target as Element).closest("a, button");
}

export function keyName(action: string): string {
  const code = bindings.value.find((binding) => binding.action === action)?.code ?? "";
  return keycaps.value?.get(code)?.toUpperCase() ?? SIGNS.get(code) ?? code.replace(/^(Key|Digit|Numpad)/, "");
}

/** Returns whether the key may be used. */
export function bind(action: string, code: string): boolean {
  const { accepted, stored } = ask({ action, code });
  if (accepted) setSetting(SETTING, stored);
  return accepted;
}

export function resetKeys(): void {
  setSetting(SETTING, "");
}
