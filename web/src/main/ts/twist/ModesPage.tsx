import "./modes.css";
import { useState } from "preact/hooks";
import type { ModeId } from "tsume-bridge";
import { twist } from "../bridge/twist";
import { Icon } from "../shell/Icon";
import { Picture } from "./board/Picture";
import { CourseCard } from "./course/CourseCard";
import { ReadyMade } from "./editor/ReadyMade";
import { useKeptScroll } from "./parts/keptScroll";
import { MODES } from "./play/modes";
import { EDITOR, opened, pageAddress, puzzle } from "./puzzle";
import { remember, remembered } from "./remembered";
import { t, titleOf, usePuzzleTitle } from "./text";

type Name = ModeId | "custom";

/** The course and sudden death stand above them. */
const GROUPS: { name: "practise" | "race" | "more"; names: Name[] }[] = [
  { name: "practise", names: ["review", "drill", "free"] },
  { name: "race", names: ["timed", "streak", "fastest"] },
  { name: "more", names: ["lesson", "waypoint", "custom"] },
];

function Card({ name }: { name: Name }) {
  const { Badge, Detail } = (name !== "custom" && MODES[name].card) || {};
  return (
    <li>
      <a class="card ut-bar" href={name === "custom" ? EDITOR : pageAddress(name)}>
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

function Cards({ names }: { names: Name[] }) {
  return (
    <ul class="ut-tiles ut-modes">
      {names.map((name) => (
        <Card key={name} name={name} />
      ))}
    </ul>
  );
}

/** Where there is a course to point at, a group stays folded until the player opens it. */
function Group({ name, names }: (typeof GROUPS)[number]) {
  const [unfolded] = useState(remembered("groups")[name] ?? (puzzle().hasCourse ? "" : "open"));
  const keep = (open: boolean) => remember("groups", { ...remembered("groups"), [name]: open ? "open" : "" });
  const Badge = names.includes("review") && MODES.review.card?.Badge;
  return (
    <details class="ut-group" open={unfolded !== ""}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button, for the keyboard too */}
      <summary onClick={({ currentTarget }) => keep(!currentTarget.closest("details")?.open)}>
        <strong>{t(`group.${name}`)}</strong>
        <span class="muted">
          {names.map((mode) => t(`mode.${mode}`)).join(" · ")} {Badge && <Badge />}
        </span>
      </summary>
      <Cards names={names} />
    </details>
  );
}

export function ModesPage() {
  const named = opened.value?.source !== undefined;
  usePuzzleTitle(t(named ? "tab.modes" : "title"));
  useKeptScroll();
  const { hasCourse } = puzzle();
  const { modes } = twist.send("twist-progress", "offer");
  return (
    <div class="page stack">
      <div class="row ut-intro">
        <Picture position={puzzle().goal} />
        <div>
          <h1>{named ? titleOf(puzzle()) : t("title")}</h1>
          <p class="muted">{t(named ? "intro.any" : "intro")}</p>
        </div>
      </div>
      {hasCourse && <CourseCard />}
      <Cards names={["train"]} />
      {GROUPS.map((group) => (
        <Group
          key={group.name}
          {...group}
          names={group.names.filter((name) => name === "custom" || modes.includes(name))}
        />
      ))}
      <ReadyMade except={puzzle().name} />
      {!named && <p class="muted">{t("disclaimer")}</p>}
    </div>
  );
}
