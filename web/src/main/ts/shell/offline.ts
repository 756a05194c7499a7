import { signal } from "@preact/signals";

/** The worker of a newer version than this tab runs, once it has downloaded. */
export const waitingUpdate = signal<ServiceWorker | null>(null);

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("./sw.js");
  const look = () => {
    if (navigator.serviceWorker.controller && registration.active && registration.waiting) {
      waitingUpdate.value = registration.waiting;
    }
  };
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();
  // Browsers look for a new version when a page loads, and an installed site may not load one for weeks.
  addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => undefined));
}

export function keepOffline(): void {
  // Browsers refuse a worker on plain HTTP and in some private windows. The site then simply needs the network.
  addEventListener("load", () => register().catch(() => undefined));
}

/** Reloads this tab alone. Others play on with the code that they have, and still offer the update. */
export function applyUpdate(): void {
  const worker = waitingUpdate.peek();
  if (worker?.state === "installed") {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    worker.postMessage({ type: "SKIP_WAITING" });
  } else {
    location.reload();
  }
}
