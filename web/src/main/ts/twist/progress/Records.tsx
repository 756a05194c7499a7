import type { TempoView as Tempo } from "tsume-bridge";
import { Figures } from "../Figures";
import { MethodName } from "../method/MethodName";
import { type LessonName, lessonQuery, stageName } from "../method/view";
import { History, timeFigures } from "../play/RunFigures";
import type { Mode, Times } from "../play/view";
import { pageAddress } from "../puzzle";
import { tempoQuery } from "../tempo/TempoFields";
import { count, t } from "../text";

/** RecordsView.java */
export interface Contest {
  mode: Mode;
  depths: string;
  pace: string;
  waypoint: string | null;
  lesson?: LessonName;
  tempo?: Tempo;
  times?: Times;
  longestStreak?: number;
}

function addressOf({ mode, depths, pace, waypoint, lesson, tempo }: Contest): string {
  const options = [
    // Even an empty depth is given, or the page would open on the last choice.
    pace ? `from=${depths}&pace=${pace}` : `depth=${depths}`,
    waypoint && `via=${waypoint}`,
    lesson && lessonQuery(lesson, lesson.practised),
    tempo && tempoQuery(tempo),
  ];
  return pageAddress(mode, options.filter(Boolean).join("&"));
}

function Name({ contest }: { contest: Contest }) {
  const { depths, pace, waypoint, lesson, tempo } = contest;
  const dealt = depths ? t(pace ? "options.fromLabel" : "options.depthLabel", { n: depths }) : t("anyDistance");
  return (
    <span>
      <a href={addressOf(contest)}>{lesson ? stageName(lesson.practised) : dealt}</a>{" "}
      <span class="muted">
        {lesson && <MethodName method={lesson} />}
        {pace && t("records.pace", { n: pace })}
        {tempo && t("records.tempo", { turn: tempo.turn / 1000, hop: tempo.hop / 1000 })}
        {waypoint}
      </span>
    </span>
  );
}

function BestTimes({ contest, times }: { contest: Contest; times: Times }) {
  return (
    <div class="ut-contest">
      <Name contest={contest} />
      <Figures items={timeFigures(times)} />
      <History times={times} />
    </div>
  );
}

export function Records({ contests }: { contests: Contest[] }) {
  if (contests.length === 0) return null;
  return (
    <section class="card stack" data-records>
      <h2>{t(contests[0]?.times ? "records.times" : "records.streaks")}</h2>
      {contests.map((contest) =>
        contest.times ? (
          <BestTimes key={addressOf(contest)} contest={contest} times={contest.times} />
        ) : (
          <p key={addressOf(contest)} class="ut-heading">
            <Name contest={contest} />
            <strong>{count(contest.longestStreak ?? 0)}</strong>
          </p>
        ),
      )}
    </section>
  );
}
