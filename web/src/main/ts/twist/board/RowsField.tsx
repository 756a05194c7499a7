import "./rows-field.css";
import { t } from "../text";

interface Props {
  value: string;
  example: string;
  invalid: boolean;
  rows: number;
  /** Enter after a whole row starts the next one. */
  isWholeRow(line: string, row: number): boolean;
  onInput(text: string): void;
  onSubmit(text: string): void;
}

/** Takes a position on one line or several. A plain input would run pasted lines together. */
export function RowsField({ value, example, invalid, rows, isWholeRow, onInput, onSubmit }: Props) {
  const lines = value.split("\n");
  const rowFollows = lines.length < rows && isWholeRow(lines.at(-1) ?? "", lines.length - 1);
  return (
    <textarea
      class="rows-field"
      rows={Math.min(lines.length, rows)}
      wrap="off"
      aria-label={t("typePosition")}
      aria-invalid={invalid}
      placeholder={example}
      value={value}
      lang="en"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
      onChange={({ currentTarget }) => onSubmit(currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.isComposing || event.shiftKey || rowFollows) return;
        event.preventDefault();
        onSubmit(value);
      }}
    />
  );
}
