import { useEffect, useState } from "preact/hooks";
import type { AdviceCorrection, AdviceOption } from "tsume-bridge";
import { reducedMotion } from "../../shell/settings";
import { Move } from "../board/Moves";
import { Picture } from "../board/Picture";
import { seconds, t } from "../text";

const BEAT_MILLIS = 900;
const MOST_REPLAYED = 8;

interface Props {
  title: string;
  mistake: AdviceCorrection;
  options: AdviceOption[];
  target: string | undefined;
  kind: "played" | "best";
  /** Whether distances are times. */
  inMillis: boolean;
}

/** Shows the position with its arrows, plays each option once, and plays any again when it is pressed. */
function Replay({ title, mistake, options, target, kind, inMillis }: Props) {
  // The script's beats: an option's result, or undefined for the position before it.
  const [script, setScript] = useState(() =>
    reducedMotion.peek() ? [] : options.slice(0, MOST_REPLAYED).flatMap((option) => [undefined, option]),
  );
  useEffect(() => {
    if (script.length === 0) return;
    const timer = setTimeout(() => setScript(script.slice(1)), BEAT_MILLIS);
    return () => clearTimeout(timer);
  }, [script]);
  const shown = script[0];
  const to = options[0]?.distance ?? mistake.distance;
  return (
    <figure class="ut-replay" data-replay={kind}>
      <figcaption>
        <strong>{title}</strong>
        <span>
          {inMillis ? t("secondsToGoal", { n: seconds(to) }) : t("distanceChange", { from: mistake.distance, to })}
        </span>
      </figcaption>
      <Picture
        position={(shown ?? mistake).position}
        target={target}
        spin={shown && { move: shown.move, serial: script.length }}
        marked={(shown ? [shown] : options).map(({ move }) => move)}
      />
      <div>
        {options.map((option) => (
          <button key={option.move} type="button" class="button" onClick={() => setScript([option])}>
            <Move move={option.move} />
          </button>
        ))}
      </div>
    </figure>
  );
}

export function MistakeReplay(props: Pick<Props, "mistake" | "target" | "inMillis">) {
  const { mistake } = props;
  return (
    <div class="ut-replays">
      {mistake.played && <Replay kind="played" title={`✗ ${t("youPlayed")}`} options={[mistake.played]} {...props} />}
      <Replay kind="best" title={`✓ ${t("bestMoves")}`} options={mistake.best} {...props} />
    </div>
  );
}
