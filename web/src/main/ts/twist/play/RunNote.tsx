import type { LessonView, RunView } from "tsume-bridge";
import { Moves } from "../board/Moves";
import { lessonAddress, methodQuery } from "../method/lessons";
import { StagePieces } from "../method/MethodName";
import { pageAddress } from "../puzzle";
import { hintsAreOn } from "../remembered";
import { count, t } from "../text";

const MOST_MOVES_SHOWN = 10;
const MOST_ADVICE_SHOWN = 20;

export function LessonLinks({ lesson, leadsOn }: { lesson: LessonView; leadsOn: boolean }) {
  const { practised, brought, cases } = lesson;
  const following = practised < brought.length ? practised + 1 : 0;
  return (
    <p class="ut-words ut-links">
      <StagePieces method={lesson} />
      <a href={pageAddress("method", methodQuery(lesson))}>
        {practised ? t("stage.cases", { n: count(cases) }) : t("sheet")}
      </a>
      {practised > 0 && leadsOn && (
        <a href={lessonAddress(lesson, following)}>{t(following ? "stage.next" : "stage.all")} ›</a>
      )}
    </p>
  );
}

/** A puzzle may have hundreds of best moves, or need as many. */
function FirstMoves({ label, moves }: { label: string; moves: string[] }) {
  const cut = moves.length > MOST_ADVICE_SHOWN ? ` (${MOST_ADVICE_SHOWN}/${count(moves.length)})` : "";
  return <Moves label={label + cut} moves={moves.slice(0, MOST_ADVICE_SHOWN)} />;
}

export function RunNote({ view }: { view: RunView }) {
  const { result, hint, waypoint } = view;
  const played = result?.mistake?.played;
  if (view.teaching.answer) return played ? <Moves label={`✗ ${t("youPlayed")}`} moves={[played.move]} /> : null;
  if (result?.mistake)
    return <FirstMoves label={t(view.tempo ? "fastest" : "shortest")} moves={result.mistake.solution} />;
  const shortest = result && view.times && <FirstMoves label={t("shortest")} moves={result.shortest} />;
  if (shortest) return <div class="ut-roomy">{shortest}</div>;
  if (view.practice && view.waiting) return <p class="muted">{t("practice.known")}</p>;
  const hinted = hintsAreOn() && hint && hint.best.length > 0;
  if (waypoint || hinted) {
    return (
      <>
        {waypoint && <Moves label={t("waypoint.moves")} moves={waypoint.moves} />}
        {hinted && <FirstMoves label={t("bestToGo", { n: hint.distance })} moves={hint.best} />}
      </>
    );
  }
  if (view.lesson) return <p class="muted">{t("stage.how")}</p>;
  if (view.times) return <p class={view.waiting ? "muted" : "ut-roomy muted"}>{t(`about.${view.mode}`)}</p>;
  if (view.moves.length === 0) return <p class="muted">{t(`about.${view.mode}`)}</p>;
  const cut = view.moves.length > MOST_MOVES_SHOWN ? " …" : "";
  return <Moves label={t("youPlayed") + cut} moves={view.moves.slice(-MOST_MOVES_SHOWN)} />;
}
