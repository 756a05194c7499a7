import { signal } from "@preact/signals";

export interface Route {
  /** The address between `#/` and `?`, such as `utsuro/train`. */
  path: string;
  params: Record<string, string>;
}

/** Differs from the address bar between a link being followed and the page hearing of it. */
let knownHash = location.hash;

function currentRoute(): Route {
  knownHash = location.hash;
  const [path = "", ...query] = location.hash.replace(/^#\/?/, "").split("?");
  return { path: path.replace(/\/$/, ""), params: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

/** A new object on every navigation, even to the same address. */
export const route = signal(currentRoute());

addEventListener("hashchange", () => {
  route.value = currentRoute();
});

export function navigate(hash: string): void {
  if (hash !== location.hash) history.pushState(null, "", hash);
  route.value = currentRoute();
}

/** Makes the address name what is already on screen, without opening it again. */
export function showAddress(hash: string): void {
  if (hash === knownHash || location.hash !== knownHash) return;
  history.replaceState(null, "", hash);
  knownHash = location.hash;
}

export function fullAddress(hash: string): string {
  return new URL(hash, location.href).href;
}
