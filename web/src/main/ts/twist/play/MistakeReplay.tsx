import { useState } from "preact/hooks";
import type { AdviceCorrection, AdviceOption } from "tsume-bridge";
import { Button } from "../../shell/Button";
import { reducedMotion } from "../../shell/settings";
import { Move } from "../board/Moves";
import { Picture } from "../board/Picture";
import { useTimeout } from "../parts/timing";
import { seconds, t } from "../text";

const BEAT_MILLIS = 900;
const MOST_REPLAYED = 8;

interface Props {
  mistake: AdviceCorrection;
  target: string | undefined;
  /** Whether distances are times. */
  inMillis: boolean;
}

/** Shows the position with its arrows, plays each option once, and plays any again when it is pressed. */
function Replay({ mistake, target, inMillis, played }: Props & { played?: AdviceOption }) {
  const options = played ? [played] : mistake.best;
  // The script's beats: an option's result, or undefined for the position before it.
  const [script, setScript] = useState(() =>
    reducedMotion.peek() ? [] : options.slice(0, MOST_REPLAYED).flatMap((option) => [undefined, option]),
  );
  useTimeout(script.length > 0 && BEAT_MILLIS, () => setScript(script.slice(1)), [script]);
  const shown = script[0];
  const to = options[0]?.distance ?? mistake.distance;
  return (
    <figure class="card ut-column ut-replay" data-replay={played ? "played" : "best"}>
      <figcaption>
        <strong>{played ? `✗ ${t("youPlayed")}` : `✓ ${t("bestMoves")}`}</strong>
        <small>
          {inMillis ? t("secondsToGoal", { n: seconds(to) }) : t("distanceChange", { from: mistake.distance, to })}
        </small>
      </figcaption>
      <Picture
        position={(shown ?? mistake).position}
        target={target}
        spin={shown && { move: shown.move, serial: script.length }}
        marked={(shown ? [shown] : options).map(({ move }) => move)}
      />
      <div class="row">
        {options.map((option) => (
          <Button key={option.move} onClick={() => setScript([option])}>
            <Move move={option.move} />
          </Button>
        ))}
      </div>
    </figure>
  );
}

export function MistakeReplay(props: Props) {
  return (
    <div class="ut-replays wide">
      {props.mistake.played && <Replay {...props} played={props.mistake.played} />}
      <Replay {...props} />
    </div>
  );
}
