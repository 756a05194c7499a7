import type { ComponentChildren } from "preact";
import type { ProgressViewFigures } from "tsume-bridge";
import { count, seconds, t } from "../text";

interface Props<Row> {
  by: "distance" | "stages" | "day";
  rows: Row[];
  name(row: Row): ComponentChildren;
}

export function SummaryTable<Row extends ProgressViewFigures>({ by, rows, name }: Props<Row>) {
  return (
    <table class="ut-summaries">
      <thead>
        <tr>
          {([by, "attempts", "accuracy", "firstMove", "time"] as const).map((column) => (
            <th key={column} scope="col">
              {t(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <th scope="row">{name(row)}</th>
            <td>{count(row.attempts)}</td>
            <td>
              <span class="ut-meter" style={{ "--ut-share": `${row.accuracy}%` }}>
                {row.accuracy}%
              </span>
            </td>
            <td>{seconds(row.thinkingMillis)}</td>
            <td>{seconds(row.millis)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
