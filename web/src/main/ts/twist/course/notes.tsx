import type { CourseView, CourseViewExplanation, CourseViewGuide, CourseViewNearness, RunView } from "tsume-bridge";
import { Button } from "../../shell/Button";
import { Moves } from "../board/Moves";
import { pieceName, spokenMove, spokenMoves } from "../speech";
import { mateIn, t as twistText } from "../text";
import { Cues, saving } from "./Card";
import { Parts } from "./Player";
import { play } from "./PlayerDialog";
import { Split } from "./Split";
import { CardTile } from "./Tile";
import { cardName, meanTurns, Pieces, t, withPieces } from "./text";

function newCard(step: CourseView["step"], { cards }: CourseViewExplanation) {
  return step === "drawn" ? cards[0] : undefined;
}

export function courseHeadline(view: RunView, course: CourseView): string | undefined {
  const { step, piece, explanation, guide } = course;
  const answer = view.teaching.answer;
  const card = explanation && newCard(step, explanation);
  if (explanation) return card ? cardName(card) : t(`title.${step}`);
  if (view.ahead) return t("finished");
  if (answer) return answer.card ? cardName(answer.card) : t(answer.lookAlike ? "wasLookAlike" : "watch");
  if (view.status === "won") return step === "timed" ? undefined : t("right");
  if (view.status !== "playing") return undefined;
  if (piece) return t("task.piece", { piece: pieceName(piece) });
  if (guide?.card) return cardName(guide.card);
  if (step === "glance" || step === "inside" || step === "nearest") return t(`task.${step}`);
  if (course.chapter === "shortcuts") return t("task.shortcut");
  return step === "timed" || step === "goal" ? t("task.all") : mateIn(view.optimum ?? 0);
}

function presentChunk({ leg, played }: CourseViewGuide) {
  return leg.chunks.flatMap((chunk) => Array<typeof chunk>(chunk.turns).fill(chunk))[played];
}

export function spokenExplanation(step: CourseView["step"], explanation: CourseViewExplanation): string {
  const card = newCard(step, explanation);
  return card ? spokenMoves(card.playback.moves) : t(`about.${step}`, { n: explanation.examples.length });
}

export function spokenGuide(guide: CourseViewGuide): string {
  const part = presentChunk(guide)?.part;
  return [part && t(`part.${part}`), guide.turn && spokenMove(guide.turn)].filter(Boolean).join(": ");
}

function Nearness({ pieces }: { pieces: CourseViewNearness[] }) {
  if (pieces.length < 2) return null;
  return (
    <ul class="ut-nearness">
      {pieces.map(({ piece, turns, nearest }) => (
        <li key={piece} aria-current={nearest || undefined}>
          <Pieces names={[piece]} />
          {t(turns === 1 ? "oneTurn" : "turns", { n: turns })}
        </li>
      ))}
    </ul>
  );
}

function Explained({ step, explanation }: { step: CourseView["step"]; explanation: CourseViewExplanation }) {
  const { nearness, wouldHaveSaved, examples } = explanation;
  const card = newCard(step, explanation);
  if (!card) {
    return (
      <>
        <Nearness pieces={nearness} />
        <p>{t(`about.${step}`, { n: examples.length })}</p>
      </>
    );
  }
  return (
    <>
      <Cues card={card} />
      <p class="muted">{saving(card, wouldHaveSaved)}</p>
    </>
  );
}

function Guided({ course, guide }: { course: CourseView; guide: CourseViewGuide }) {
  const { leg, played, turn, nearness, card } = guide;
  if (leg.chunks.length === 0)
    return <p>{t(course.step === "turn" && course.won === 0 ? "about.turn" : "tapMarked")}</p>;
  const chunk = presentChunk(guide);
  if (course.step === "turned" && card && !turn) {
    return (
      <div class="ut-line ut-reminder">
        <CardTile card={card} />
        <p>{t("asLearnt")}</p>
      </div>
    );
  }
  return (
    <>
      <Nearness pieces={nearness} />
      {chunk && nearness.length < 2 && <p>{withPieces(`do.${chunk.part}`, { pieces: chunk.pieces })}</p>}
      <Parts playback={leg} at={played} masked={!turn} />
    </>
  );
}

/** Names a shortcut that the player knows and did not take, and plays it on request. */
export function MissedShortcut({ view }: { view: RunView }) {
  const missed = view.teaching.missed;
  if (!missed) return null;
  const { card } = missed;
  const name = cardName(card);
  const label = missed.saving > 0 ? t("missed", { name, n: missed.saving }) : t("fumbled", { name });
  const show = () => play({ title: name, diagram: card.playback, card });
  return <Button data-missed icon="play" label={label} aria-haspopup="dialog" onClick={show} />;
}

function Corrected({ view, course }: { view: RunView; course: CourseView }) {
  const { card, lookAlike } = view.teaching.answer ?? {};
  const played = view.result?.mistake?.played;
  return (
    <>
      {played && <Moves label={`✗ ${twistText("youPlayed")}`} moves={[played.move]} />}
      {card && <Cues card={card} />}
      {lookAlike && <p>{t("wrongOrder")}</p>}
      {!card && !view.teaching.missed && course.strict && !view.secondTry && <p class="muted">{t("comesBack")}</p>}
    </>
  );
}

/** The few words that a round of the course needs just now. */
export function CourseNote({ view, course }: { view: RunView; course: CourseView }) {
  const { step, explanation, guide, split, allowedHundredths } = course;
  if (explanation) return <Explained step={step} explanation={explanation} />;
  if (guide) return <Guided course={course} guide={guide} />;
  if (view.status === "lost") return <Corrected view={view} course={course} />;
  if (split) return <Split split={split} />;
  if (allowedHundredths) return <p>{t("nowAllows", { n: meanTurns(allowedHundredths) })}</p>;
  if (view.status === "won") return null;
  return <p class="muted">{t(`remind.${step === "glance" || step === "timed" ? step : course.chapter}`)}</p>;
}
