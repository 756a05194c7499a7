import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { send } from "../bridge/send";

export const settings = signal(send("settings", "show"));

export function setSetting(name: string, value: string): void {
  settings.value = send("settings", "set", { name, value });
}

export function reloadSettings(): void {
  settings.value = send("settings", "show");
}

addEventListener("storage", (event) => {
  if (event.key?.includes("/setting/")) reloadSettings();
});

export interface Choice<Option extends string> {
  options: readonly Option[];
  current: ReadonlySignal<Option>;
  set(option: Option): void;
}

/** A stored setting with fixed options, of which the first is the default. */
export function choice<const Option extends string>(name: string, options: [Option, ...Option[]]): Choice<Option> {
  return {
    options,
    current: computed(() => options.find((option) => option === settings.value[name]) ?? options[0]),
    set: (option) => setSetting(name, option),
  };
}

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

export const theme = choice("theme", ["auto", "light", "dark"]);
export const sound = choice("sound", ["on", "off"]);
export const motion = choice("motion", ["auto", "reduced"]);

const prefersDark = mediaSignal("(prefers-color-scheme: dark)");
const prefersStill = mediaSignal("(prefers-reduced-motion: reduce)");

export const reducedMotion = computed(() => motion.current.value === "reduced" || prefersStill.value);

effect(() => {
  const root = document.documentElement;
  const dark = theme.current.value === "auto" ? prefersDark.value : theme.current.value === "dark";
  root.dataset.theme = dark ? "dark" : "light";
  root.dataset.motion = reducedMotion.value ? "reduced" : "full";
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", paper);
});
