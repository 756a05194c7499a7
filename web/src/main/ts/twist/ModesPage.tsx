import "./modes.css";
import { useState } from "preact/hooks";
import type { ModeId } from "tsume-bridge";
import { Icon } from "../shell/Icon";
import { Picture } from "./board/Picture";
import { CourseCard } from "./course/CourseCard";
import { ReadyMade } from "./editor/ReadyMade";
import { useKeptScroll } from "./parts/keptScroll";
import { isMode, MODES } from "./play/modes";
import type { ModeView } from "./play/modes/ModeView";
import { EDITOR, isNamed, offers, pageAddress, puzzle } from "./puzzle";
import { remember, remembered } from "./remembered";
import { t, titleOf, usePuzzleTitle } from "./text";

type Name = ModeId | "custom";

function namesIn(group: ModeView["group"] | "more"): Name[] {
  const modes = Object.keys(MODES).filter(isMode);
  const offered = modes.filter((mode) => offers(mode) && !MODES[mode].solo && (MODES[mode].group ?? "more") === group);
  return group === "more" ? [...offered, "custom"] : offered;
}

const cardOf = (name: Name) => (name === "custom" ? undefined : MODES[name].card);

function Cards({ names }: { names: Name[] }) {
  return (
    <ul class="ut-tiles ut-modes">
      {names.map((name) => (
        <li key={name}>
          <a class="card ut-bar" href={name === "custom" ? EDITOR : pageAddress(name)}>
            <div>
              <strong>{t(`mode.${name}`)}</strong> {cardOf(name)?.badge?.()}
              <p class="muted">{t(`about.${name}`)}</p>
              {cardOf(name)?.detail?.()}
            </div>
            <Icon name="forward" />
          </a>
        </li>
      ))}
    </ul>
  );
}

/** Where there is a course to point at, a group stays folded until the player opens it. */
function Group({ name }: { name: "practise" | "race" | "more" }) {
  const [unfolded] = useState(remembered("groups")[name] ?? (offers("course") ? "" : "open"));
  const keep = (open: boolean) => remember("groups", { ...remembered("groups"), [name]: open ? "open" : "" });
  const offered = namesIn(name);
  return (
    <details class="ut-group" open={unfolded !== ""}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button, for the keyboard too */}
      <summary onClick={({ currentTarget }) => keep(!currentTarget.closest("details")?.open)}>
        <strong>{t(`group.${name}`)}</strong>
        <span class="muted">
          {offered.map((mode) => t(`mode.${mode}`)).join(" · ")} {offered.map((mode) => cardOf(mode)?.badge?.())}
        </span>
      </summary>
      <Cards names={offered} />
    </details>
  );
}

export function ModesPage() {
  const named = isNamed();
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
      {offers("course") && <CourseCard />}
      <Cards names={namesIn("first")} />
      <Group name="practise" />
      <Group name="race" />
      <Group name="more" />
      <ReadyMade except={puzzle().name} />
      {!named && <p class="muted">{t("disclaimer")}</p>}
    </div>
  );
}
