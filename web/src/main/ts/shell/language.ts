import { computed, effect } from "@preact/signals";
import { choice } from "./settings";

const LANGUAGES = ["en", "ko", "ja"] as const;
type Language = (typeof LANGUAGES)[number];

export const languageChoice = choice("language", ["auto", ...LANGUAGES]);

function browserLanguage(): Language {
  const wanted = navigator.languages.map((tag) => LANGUAGES.find((known) => known === tag.split("-")[0]));
  return wanted.find((known) => known !== undefined) ?? "en";
}

export const language = computed(() => {
  const chosen = languageChoice.current.value;
  return chosen === "auto" ? browserLanguage() : chosen;
});

effect(() => {
  document.documentElement.lang = language.value;
});

/** Makes the `t` function for one `messages.json`. Its type makes a missing key or language a compile error. */
export function translator<Key extends string>(messages: Record<Key, Record<Language, string>>) {
  return (key: Key, values?: Record<string, string | number>): string => {
    const text = messages[key][language.value];
    return values ? text.replace(/\{(\w+)\}/g, (placeholder, name) => String(values[name] ?? placeholder)) : text;
  };
}

/** A format is slow to make, and a daily's title needs one at every tap. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** Writes a `2026-12-25` date, whatever the device's time zone. */
export function formatDate(date: string, options: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string {
  const regional = navigator.languages.find((tag) => tag.startsWith(`${language.value}-`));
  const locale = regional ?? language.value;
  const key = JSON.stringify([locale, options]);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
  dateFormats.set(key, format);
  return format.format(new Date(date));
}
