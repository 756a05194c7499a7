import { puzzle } from "../puzzle";
import { spokenMove, t } from "../text";
import { DiscControls } from "./DiscControls";
import { turnableDiscs } from "./discs";
import { MovedCells } from "./GridPicture";
import { ArrowIcon } from "./marks";

export interface ControlsProps {
  enabled: boolean;
  best: string[];
  keyName(move: string): string;
  onTurn(move: string): void;
}

function TurnButtons({ enabled, best, keyName, onTurn }: ControlsProps) {
  const { turns, discs } = puzzle();
  return (
    <fieldset class="ut-turns" aria-label={t("turnButtons")} data-rapid>
      {turns.map((turn) => (
        <button
          key={turn.move}
          type="button"
          class="button"
          title={keyName(turn.move) || undefined}
          data-move={turn.move}
          data-best={best.includes(turn.move) ? "" : undefined}
          aria-label={spokenMove(turn.move)}
          aria-disabled={!enabled}
          // A clicked button would keep the focus, and turn again on Space.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onTurn(turn.move)}
        >
          {!discs && <MovedCells turn={turn} />}
          {turn.move}
          <ArrowIcon move={turn.move} />
        </button>
      ))}
    </fieldset>
  );
}

/** Goes inside a `Board`. */
export function TurnControls(props: ControlsProps) {
  const figure = turnableDiscs();
  return figure ? <DiscControls {...props} figure={figure} /> : <TurnButtons {...props} />;
}
