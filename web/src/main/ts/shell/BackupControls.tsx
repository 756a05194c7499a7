import "./backup.css";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { connect } from "tsume-backup";
import type { BackupScreenImported } from "tsume-bridge";
import { connectTo } from "../bridge/connectTo";
import { storedDataChanged } from "../bridge/useFresh";
import { CopyButton } from "./CopyButton";
import { download } from "./download";
import { Icon } from "./Icon";
import { askToPersist, isPersistent } from "./persistence";
import { reloadSettings } from "./settings";
import { t } from "./text";

type Imported = BackupScreenImported | { outcome: "too-large" | "unreadable" };

const { send } = connectTo<"backup">(connect);

function exportText(): string {
  return send("backup", "export").file;
}

function importText(text: string): Imported {
  const imported = send("backup", "merge", { file: text });
  reloadSettings();
  storedDataChanged();
  askToPersist();
  return imported;
}

async function importFile(file: File): Promise<Imported> {
  if (file.size > send("backup", "limit").bytes) return { outcome: "too-large" };
  const text = await file.text().catch(() => undefined);
  return text === undefined ? { outcome: "unreadable" } : importText(text);
}

interface ClipboardProps {
  imported: Imported | undefined;
  onImported(imported: Imported): void;
}

/** For the browsers inside chat apps, which may neither save nor open a file. */
function ByClipboard({ imported, onImported }: ClipboardProps) {
  const [pasted, setPasted] = useState("");
  // A new function tells the button that what it copied is out of date.
  const currentText = useCallback(() => exportText(), [imported]);
  return (
    <details>
      <summary>{t("data.clipboard")}</summary>
      <div class="row">
        <CopyButton label={t("data.copy")} text={currentText} />
        <textarea
          class="wide"
          aria-label={t("data.pasteHere")}
          placeholder={t("data.pasteHere")}
          spellcheck={false}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <button type="button" class="button" disabled={pasted === ""} onClick={() => onImported(importText(pasted))}>
          <Icon name="upload" />
          {t("data.importPasted")}
        </button>
      </div>
    </details>
  );
}

export function BackupControls() {
  const picker = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLParagraphElement>(null);
  const [imported, setImported] = useState<Imported>();
  useLayoutEffect(() => {
    if (imported) status.current?.scrollIntoView({ block: "nearest" });
  }, [imported]);

  async function onPicked(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) setImported(await importFile(file));
    input.value = "";
  }

  return (
    <div class="backup">
      <p class="muted">{t("data.about")}</p>
      <p class="muted">{t(isPersistent.value ? "data.persistent" : "data.atRisk")}</p>
      <div class="row">
        <button type="button" class="button" onClick={() => download("tsume-data.txt", "text/plain", exportText())}>
          <Icon name="download" />
          {t("data.export")}
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="upload" />
          {t("data.import")}
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => onPicked(event.currentTarget)} />
      </div>
      <ByClipboard imported={imported} onImported={setImported} />
      <p ref={status} role="status">
        {imported && t(`import.${imported.outcome}`, imported)}
      </p>
    </div>
  );
}
