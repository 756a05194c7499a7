import { useRef, useState } from "preact/hooks";
import { send } from "../bridge/send";
import { download } from "./download";
import { Icon } from "./Icon";
import { reloadSettings } from "./settings";
import { t } from "./text";

type Imported =
  | { outcome: "merged"; added: number }
  | { outcome: "damaged"; line: number }
  | { outcome: "not-a-backup" | "newer" | "too-large" | "no-room" | "unreadable" };

function exportData(): void {
  download("tsume-data.txt", "text/plain", send<{ file: string }>("backup", "export").file);
}

async function importData(file: File): Promise<Imported> {
  if (file.size > send<{ bytes: number }>("backup", "limit").bytes) return { outcome: "too-large" };
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return { outcome: "unreadable" };
  const imported = send<Imported>("backup", "import", { file: text });
  reloadSettings();
  // A tab never hears its own writes, and the pages that show stored data redraw on this event.
  dispatchEvent(new StorageEvent("storage"));
  return imported;
}

export function BackupControls() {
  const picker = useRef<HTMLInputElement>(null);
  const [imported, setImported] = useState<Imported>();

  async function onPicked(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) setImported(await importData(file));
    input.value = "";
  }

  return (
    <div>
      <h3>{t("data")}</h3>
      <p class="muted">{t("data.about")}</p>
      <div class="row">
        <button type="button" class="button" onClick={exportData}>
          <Icon name="download" />
          {t("data.export")}
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="upload" />
          {t("data.import")}
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => onPicked(event.currentTarget)} />
      </div>
      <p role="status">{imported && t(`import.${imported.outcome}`, imported)}</p>
    </div>
  );
}
