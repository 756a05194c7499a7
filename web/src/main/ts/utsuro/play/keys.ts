import { computed, signal } from "@preact/signals";
import { setSetting, settings } from "../../shell/settings";

const SETTING = "utsuro-keys";

/** Physical keys, which stay put whatever the layout or input method. The turns lie under two hands as on the board. */
const DEFAULTS: Record<string, string> = {
  "NW'": "KeyE",
  NW: "KeyR",
  "NE'": "KeyU",
  NE: "KeyI",
  "SW'": "KeyD",
  SW: "KeyF",
  "SE'": "KeyJ",
  SE: "KeyK",
  next: "KeyN",
  again: "KeyA",
  undo: "KeyZ",
  "give-up": "Backspace",
};

export const ACTIONS = Object.keys(DEFAULTS);

const SIGNS: Record<string, string> = {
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
};

const codes = computed(() => {
  const stored = settings.value[SETTING]?.split(" ") ?? [];
  return new Set(stored).size === ACTIONS.length ? stored : Object.values(DEFAULTS);
});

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
  return ACTIONS[codes.peek().indexOf(code)];
}

export function keyName(action: string): string {
  const code = codes.value[ACTIONS.indexOf(action)] ?? "";
  return keycaps.value?.get(code)?.toUpperCase() ?? SIGNS[code] ?? code.replace(/^(Key|Digit|Numpad)/, "");
}

/** The keys that move about a page and press its buttons must stay free. */
export function canBind(code: string): boolean {
  return !/^(|Unidentified|Tab|Escape|Space|(Numpad)?Enter|CapsLock|(Shift|Control|Alt|Meta).*)$/.test(code);
}

/** An action that had the key gets this one's old key, so that none is left without. */
export function bind(action: string, code: string): void {
  const old = codes.peek()[ACTIONS.indexOf(action)];
  setSetting(
    SETTING,
    codes
      .peek()
      .map((other) => (other === old ? code : other === code ? old : other))
      .join(" "),
  );
}

export function resetKeys(): void {
  setSetting(SETTING, "");
}
