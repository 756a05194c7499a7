import { signal } from "@preact/signals";

/** The worker of a newer version, once it has downloaded. */
export const waitingUpdate = signal<ServiceWorker | null>(null);

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("./sw.js");
  const look = () => {
    waitingUpdate.value = navigator.serviceWorker.controller ? registration.waiting : null;
  };
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();
}

export function keepOffline(): void {
  // Browsers refuse a worker on plain HTTP and in some private windows. The site then simply needs the network.
  addEventListener("load", () => register().catch(() => undefined));
}

/** Reloads this tab alone. Others play on with the code that they have. */
export function applyUpdate(): void {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waitingUpdate.peek()?.postMessage({ type: "SKIP_WAITING" });
}
