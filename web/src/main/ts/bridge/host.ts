import type { Host, KeyValues } from "tsume-engine";

/** Even naming `localStorage` throws where the browser blocks it. */
function withStorage<T>(use: (storage: Storage) => T, fallback: T): T {
  try {
    return use(localStorage);
  } catch {
    return fallback;
  }
}

export const host: Host = {
  now: () => Date.now(),
  ticks: () => performance.now(),
  zoneMinutes: (epochMillis) => -new Date(epochMillis).getTimezoneOffset(),
  random: () => Math.floor(Math.random() * 1e9),
  // Utsuro's pages, which alone need FSRS, put it here when they load.
  reviewDueAt: () => {
    throw new Error("The review scheduler is not loaded");
  },
  canStore: () => withStorage((storage) => storage.getItem("") !== undefined, false),
  keys: () => withStorage(Object.keys, []),
  get: (key) => withStorage((storage) => storage.getItem(key), null),
  put: (key, value) =>
    withStorage((storage) => {
      storage.setItem(key, value);
      return true;
    }, false),
  remove: (key) => withStorage((storage) => storage.removeItem(key), undefined),
};

const memory = new Map<string, string>();

/** Holds what storage refused, for all the modules of this page. */
export const unsaved: KeyValues = {
  canStore: () => true,
  keys: () => [...memory.keys()],
  get: (key) => memory.get(key) ?? null,
  put: (key, value) => Boolean(memory.set(key, value)),
  remove: (key) => void memory.delete(key),
};
