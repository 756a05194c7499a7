import "./records.css";
import type { ComponentChildren } from "preact";
import { useTitle } from "../../shell/hooks";
import { Icon } from "../../shell/Icon";
import { t } from "../text";

export function RecordsFrame({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="page stack records">
      <div class="records-head">
        <a class="icon-button" href="#/shisen" aria-label={t("backToGame")} title={t("backToGame")}>
          <Icon name="back" />
        </a>
        <h1>{title}</h1>
      </div>
      {children}
    </div>
  );
}
