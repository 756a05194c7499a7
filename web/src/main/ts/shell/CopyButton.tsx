import { useState } from "preact/hooks";
import { announce } from "./announce";
import { Icon } from "./Icon";
import { t } from "./text";

/** Copies text or, where the browser forbids that, shows it for copying by hand. */
export function CopyButton({ label, text }: { label: string; text: string }) {
  const [attempt, setAttempt] = useState<{ text: string; copied: boolean }>();
  const copied = attempt?.text === text ? attempt.copied : undefined;

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setAttempt({ text, copied: true });
      announce(t("copied"));
    } catch {
      setAttempt({ text, copied: false });
    }
  }

  return (
    <>
      <button type="button" class="button" onClick={copy}>
        <Icon name={copied ? "check" : "share"} />
        {copied ? t("copied") : label}
      </button>
      {copied === false && (
        <textarea
          class="wide"
          readOnly
          aria-label={label}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
