import type { ComponentChildren } from "preact";
import type { Summary } from "tsume-bridge";
import { count, seconds, t } from "../text";

type Row = Summary & { name: ComponentChildren };

export function SummaryTable({ by, rows }: { by: "distance" | "stages" | "day"; rows: Row[] }) {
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
            <th scope="row">{row.name}</th>
            <td>{count(row.attempts)}</td>
            <td>
              <div class="ut-meter" style={{ "--ut-share": `${row.accuracy}%` }}>
                {row.accuracy}%
              </div>
            </td>
            <td>{seconds(row.thinkingMillis)}</td>
            <td>{seconds(row.millis)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
