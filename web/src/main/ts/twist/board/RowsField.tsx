import "./rows-field.css";
import { t } from "../text";

interface Props {
  value: string;
  example: string;
  invalid: boolean;
  /** The cells in each row of the grid. Enter after a whole row starts the next one. */
  rows: { cells: number[]; count: number };
  onInput(text: string): void;
  onSubmit(text: string): void;
}

/** Takes a position on one line or several. A plain input would run pasted lines together. */
export function RowsField({ value, example, invalid, rows, onInput, onSubmit }: Props) {
  const lines = value.split("\n");
  const lastLine = [...(lines[lines.length - 1] ?? "").replace(/\s/g, "")];
  const rowFollows = lines.length < rows.count && rows.cells.includes(lastLine.length);
  return (
    <textarea
      class="rows-field"
      rows={Math.min(lines.length, rows.count)}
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
