import { useState } from "preact/hooks";
import { announce } from "./announce";
import { Button } from "./Button";
import { t } from "./text";

interface Props {
  label: string;
  /** A function, for a text that is slow to make. */
  text: string | (() => string);
}

/** Copies text or, where the browser forbids that, shows it for copying by hand. */
export function CopyButton({ label, text }: Props) {
  const [attempt, setAttempt] = useState<{ text: Props["text"]; value: string; copied: boolean }>();
  const current = attempt?.text === text ? attempt : undefined;

  async function copy() {
    const value = typeof text === "string" ? text : text();
    try {
      await navigator.clipboard.writeText(value);
      setAttempt({ text, value, copied: true });
      announce(t("copied"));
    } catch {
      setAttempt({ text, value, copied: false });
    }
  }

  return (
    <>
      <Button label={current?.copied ? t("copied") : label} icon={current?.copied ? "check" : "share"} onClick={copy} />
      {current?.copied === false && (
        <>
          <p class="muted wide" role="alert">
            {t("copyByHand")}
          </p>
          <textarea
            class="wide"
            readOnly
            aria-label={label}
            value={current.value}
            onFocus={(event) => event.currentTarget.select()}
          />
        </>
      )}
    </>
  );
}
