import { signal } from "@preact/signals";
import { readQuery } from "./query";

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
  return { path: path.replace(/\/$/, ""), params: readQuery(query.join("?")) };
}

/** A new object on every navigation, even to the same address. */
export const route = signal(currentRoute());

addEventListener("hashchange", () => {
  route.value = currentRoute();
});

export function navigate(hash: string): void {
  rewriteAddress();
  if (hash !== location.hash) history.pushState({ from: location.hash }, "", hash);
  route.value = currentRoute();
}

/** Closes a view that {@link navigate} opened over a page, so that Back does not open it again. */
export function returnTo(hash: string): void {
  if (history.state?.from === hash) history.back();
  else location.replace(hash);
}

/**
 * Safari throws past 100 changes of address in ten seconds, which a held key or a slider can reach. So after 50 in that
 * time, the address is rewritten four times a second.
 */
const PROMPT_REWRITES = 50;
const REWRITE_WINDOW_MILLIS = 10_000;
const SLOW_REWRITE_MILLIS = 250;
let recentRewrites = 0;
let unwritten: { hash: string; on: Route } | undefined;

function rewriteAddress(): void {
  const hash = unwritten?.on === route.peek() ? unwritten.hash : knownHash;
  unwritten = undefined;
  if (hash === knownHash || location.hash !== knownHash) return;
  recentRewrites++;
  setTimeout(() => recentRewrites--, REWRITE_WINDOW_MILLIS);
  history.replaceState(history.state, "", hash);
  knownHash = location.hash;
}

/** Makes the address name what is already on screen, without opening it again. */
export function showAddress(hash: string): void {
  const waiting = unwritten !== undefined;
  unwritten = { hash, on: route.peek() };
  if (recentRewrites < PROMPT_REWRITES) rewriteAddress();
  else if (!waiting) setTimeout(rewriteAddress, SLOW_REWRITE_MILLIS);
}

export function fullAddress(hash: string): string {
  return new URL(hash, location.href).href;
}
