import { signal } from "@preact/signals";
import type { KeyBindingsControl, KeysScreenKey, KeysScreenKeys } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { puzzle } from "../puzzle";
import { remember, setting } from "../remembered";

const SHIFT = "Shift+";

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

let latest: { basis: string; keys: KeysScreenKeys } | undefined;

/** Every control asks on every turn, so the answer is kept while it holds. */
export function bindings(): KeysScreenKeys {
  const stored = setting("keys");
  const basis = `${puzzle().identity} ${stored}`;
  if (latest?.basis !== basis) latest = { basis, keys: twist.send("twist-keys", "bind", { stored, code: "" }) };
  return latest.keys;
}

/** What is printed on this keyboard, where the browser tells. */
const keycaps = signal<ReadonlyMap<string, string> | undefined>(undefined);
(navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } }).keyboard?.getLayoutMap().then(
  (map) => {
    keycaps.value = map;
  },
  // Embedded pages may not ask.
  () => undefined,
);

/** The physical key serves when an input method has taken the letter. */
function codeOf({ key, code }: KeyboardEvent): string {
  return bindings().byLetter && /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
}

function chordOf(event: KeyboardEvent): string {
  return (event.shiftKey ? SHIFT : "") + codeOf(event);
}

export function boundTo(event: KeyboardEvent): KeysScreenKey | undefined {
  const withCode = (wanted: string) => bindings().actions.find(({ code }) => code === wanted);
  return withCode(chordOf(event)) ?? withCode(codeOf(event));
}

/** Space or Enter, where it does not press a link or a button. */
export function confirms({ code, target }: KeyboardEvent): boolean {
  return /^(Space|(Numpad)?Enter)$/.test(code) && !(target as Element).closest("a, button");
}

export function keyName(code: string | null | undefined): string {
  if (!code) return "";
  if (code.startsWith(SHIFT)) return `⇧${keyName(code.slice(SHIFT.length))}`;
  const printed = bindings().byLetter && code.startsWith("Key") ? undefined : keycaps.value?.get(code);
  return (
    printed?.toUpperCase() ?? (Object.hasOwn(SIGNS, code) ? `${SIGNS[code]}` : code.replace(/^(Key|Digit|Numpad)/, ""))
  );
}

export function turnKey(move: string): string {
  return keyName(bindings().actions.find((turn) => turn.move === move)?.code);
}

export function controlKey(control: KeyBindingsControl): string {
  return keyName(bindings().actions.find((known) => known.control === control)?.code);
}

/** Returns whether the key may be used. */
export function bind(action: number, event: KeyboardEvent): boolean {
  const keys = twist.send("twist-keys", "bind", { action, stored: bindings().stored, code: chordOf(event) });
  if (keys.accepted) remember("keys", keys.stored);
  return keys.accepted;
}
