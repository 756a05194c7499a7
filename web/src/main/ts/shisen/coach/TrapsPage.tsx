import "./coach.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { askCoach } from "../../bridge/askCoach";
import { host } from "../../bridge/host";
import { useStored } from "../../bridge/send";
import type { Problem } from "../../bridge/types";
import { LinkButton } from "../../shell/Button";
import { route } from "../../shell/route";
import { RecordsFrame } from "../records/RecordsFrame";
import { gameAddress, t as gameText } from "../text";
import { t } from "./text";
import { Waiting } from "./Waiting";

function Grades() {
  const { grades } = useStored("shisen-records", "traps");
  return (
    <RecordsFrame title={gameText("traps")}>
      <p>{t("traps.about")}</p>
      <div class="trap-grades">
        {grades.map(({ grade, cleared }) => (
          <LinkButton key={grade} href={`#/shisen/trap?grade=${grade}`}>
            <span>{t("traps.grade", { grade })}</span>
            <span class="trap-stars" aria-hidden="true">
              {"★".repeat(grade).padEnd(grades.length, "☆")}
            </span>
            <span class="muted">{t("traps.cleared", { cleared })}</span>
          </LinkButton>
        ))}
      </div>
    </RecordsFrame>
  );
}

/** Has the coach find the seed's trap, then gives way to the game. */
function Dealing({ params }: { params: Record<string, string> }) {
  const [problem, setProblem] = useState<Problem>();
  useLayoutEffect(() => {
    setProblem(undefined);
    return askCoach("coach", "trap", { seed: host.random(), ...params }, (reply) => {
      if (reply.view) location.replace(gameAddress(reply.view.query));
      else setProblem(reply.problem);
    });
  }, [params]);
  return (
    <Waiting title={gameText("traps")} problem={problem}>
      <LinkButton label={t("traps.all")} href="#/shisen/trap" />
    </Waiting>
  );
}

export function TrapsPage() {
  const { params } = route.value;
  return "grade" in params ? <Dealing params={params} /> : <Grades />;
}
