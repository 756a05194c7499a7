import "./modes.css";
import type { ModeId } from "tsume-bridge";
import { twist } from "../bridge/twist";
import { Icon } from "../shell/Icon";
import { Picture } from "./board/Picture";
import { ReadyMade } from "./editor/ReadyMade";
import { useKeptScroll } from "./parts/keptScroll";
import { MODES } from "./play/modes";
import { EDITOR, opened, pageAddress, puzzle } from "./puzzle";
import { t, titleOf, usePuzzleTitle } from "./text";

function Card({ name, href }: { name: ModeId | "custom"; href: string }) {
  const { Badge, Detail } = (name !== "custom" && MODES[name].card) || {};
  return (
    <li>
      <a class="card ut-bar" href={href}>
        <div>
          <strong>{t(`mode.${name}`)}</strong> {Badge && <Badge />}
          <p class="muted">{t(`about.${name}`)}</p>
          {Detail && <Detail />}
        </div>
        <Icon name="forward" />
      </a>
    </li>
  );
}

export function ModesPage() {
  const named = opened.value?.source !== undefined;
  usePuzzleTitle(t(named ? "tab.modes" : "title"));
  useKeptScroll();
  return (
    <div class="page stack">
      <div class="row ut-intro">
        <Picture position={puzzle().goal} />
        <div>
          <h1>{named ? titleOf(puzzle()) : t("title")}</h1>
          <p class="muted">{t(named ? "intro.any" : "intro")}</p>
        </div>
      </div>
      <ul class="ut-tiles ut-modes">
        {twist.send("twist-progress", "offer").modes.map((mode) => (
          <Card key={mode} name={mode} href={pageAddress(mode)} />
        ))}
        <Card name="custom" href={EDITOR} />
      </ul>
      <ReadyMade except={puzzle().name} />
      {!named && <p class="muted">{t("disclaimer")}</p>}
    </div>
  );
}
