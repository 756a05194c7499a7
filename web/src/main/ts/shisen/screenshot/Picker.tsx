import "./screenshot.css";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { askReader } from "../../bridge/askReader";
import type { Problem } from "../../bridge/types";
import { Button } from "../../shell/Button";
import { useWindowEvent } from "../../shell/hooks";
import { writeQuery } from "../../shell/query";
import { navigate } from "../../shell/route";
import { describeProblem } from "../../shell/text";
import { openImage } from "./image";
import { keep } from "./kept";
import { t } from "./text";

/** Takes a screenshot that is picked here, or pasted or dropped anywhere on the page, and opens the page that reads it. */
export function Picker({ primary, children }: { primary?: boolean; children?: ComponentChildren }) {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<Problem>();

  async function take(file: File | undefined) {
    if (!file) return;
    setProblem(undefined);
    const image = await openImage(file);
    if (!image) return setProblem({ key: "not-a-picture", details: [] });
    askReader("screenshot", "admit", { width: image.naturalWidth, height: image.naturalHeight }, async (reply) => {
      if (reply.problem) return setProblem(reply.problem);
      const { id, lasting } = await keep(file);
      navigate(`#/shisen/read?${writeQuery({ shot: id, passing: lasting ? undefined : 1 })}`);
    });
  }

  function takeFrom(event: Event, data: DataTransfer | null) {
    if (!data?.files[0]) return;
    event.preventDefault();
    take(data.files[0]);
  }

  useWindowEvent<ClipboardEvent>("paste", (event) => {
    // Spreadsheets copy a picture of their cells along with the text, which a field wants.
    const forField = event.target instanceof HTMLTextAreaElement && event.clipboardData?.types.includes("text/plain");
    if (!forField) takeFrom(event, event.clipboardData);
  });
  useWindowEvent<DragEvent>("drop", (event) => takeFrom(event, event.dataTransfer));
  useWindowEvent<DragEvent>("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });

  return (
    <div class="row shot-picker">
      <Button label={t("pick")} icon="upload" primary={primary} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        onChange={({ currentTarget }) => {
          take(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
      {children}
      <span class="muted">{t("pick.about")}</span>
      {problem && (
        <p class="wide shot-problem" role="alert">
          {describeProblem(problem)}
        </p>
      )}
    </div>
  );
}
