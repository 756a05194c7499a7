import { signal } from "@preact/signals";

export const openDialogs = signal(0);
