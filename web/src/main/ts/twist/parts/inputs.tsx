import type { ComponentProps } from "preact";
import type { ReaderNote } from "tsume-bridge";
import { IconButton } from "../../shell/Icon";
import { ReaderNotes } from "../../shell/ReaderNotes";
import { count, t } from "../text";

type FieldProps = ComponentProps<"textarea"> & { label: string; fault?: string; onText(text: string): void };

/** Takes a notation, which a phone must not correct. It has one line unless it has `rows`. Children stand beside it. */
export function Field({ label, fault, notes, onText, children, ...rest }: FieldProps & { notes?: ReaderNote[] }) {
  const Input = (rest.rows ? "textarea" : "input") as "textarea";
  return (
    <div class="ut-words ut-field">
      <Input
        wrap="off"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-label={label}
        aria-invalid={fault !== undefined}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
        {...rest}
      />
      {children}
      <p role="alert">{fault}</p>
      <ReaderNotes notes={notes} />
    </div>
  );
}

/** Handles a form on the page, instead of sending it. */
export function submitting(handle: (fields: FormData) => void) {
  return (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    handle(new FormData(event.currentTarget));
  };
}

export function Check({ label, checked, onChange }: { label: string; checked: boolean; onChange(on: boolean): void }) {
  return (
    <label class="ut-line ut-check">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      {label}
    </label>
  );
}

type StepperProps = { unit: "page" | "step"; at: number; last: number; goTo(to: number): void };

export function Stepper({ unit, at, last, goTo }: StepperProps) {
  const stopsAt = (end: number) => unit === "page" && at === end;
  return (
    <span class="ut-line ut-steps" data-rapid>
      <IconButton icon="back" label={t(`${unit}Back`)} disabled={stopsAt(1)} onClick={() => goTo(at - 1)} />
      {count(at)}/{count(last)}
      <IconButton icon="forward" label={t(`${unit}On`)} disabled={stopsAt(last)} onClick={() => goTo(at + 1)} />
    </span>
  );
}
