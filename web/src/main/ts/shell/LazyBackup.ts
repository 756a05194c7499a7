import { lazy } from "./lazy";

export const LazyBackup = lazy(async () => (await import("./BackupControls")).BackupControls);
