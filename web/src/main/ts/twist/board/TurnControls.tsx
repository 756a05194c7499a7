import "./controls.css";
import type { DiscsView } from "tsume-bridge";
import { Button } from "../../shell/Button";
import { turnKey } from "../play/keys";
import { puzzle, wayOf } from "../puzzle";
import { spokenMove } from "../speech";
import { t } from "../text";
import { halfOf, turnableDiscs } from "./discs";
import { MovedCells } from "./GridPicture";
import { ArrowIcon } from "./marks";
import { usePresses } from "./swipe";

interface Props {
  enabled: boolean;
  best: string[];
  onTurn(move: string): void;
}

/** What the button of a turn has, whichever way it is drawn. */
function buttonOf(move: string, { enabled, best }: Props) {
  return {
    "data-move": move,
    "data-best": best.includes(move) ? "" : undefined,
    "aria-label": spokenMove(move),
    "aria-disabled": !enabled,
    // A clicked button would keep the focus, and turn again on Space.
    onMouseDown: (event: Event) => event.preventDefault(),
  };
}

/** Each half of a disc is a button, and a swipe round a disc turns it too. */
function DiscHalves({ figure, ...props }: Props & { figure: DiscsView }) {
  const { pointers, click } = usePresses(figure, props.onTurn);
  const leftToRight = figure.discs.flatMap(({ name }) =>
    puzzle()
      .turns.filter(({ ring }) => ring === name)
      .reverse(),
  );
  return (
    <fieldset class="ut-overlay ut-halves" aria-label={t("turns")} data-rapid {...pointers}>
      {leftToRight.map((turn) => (
        <button
          key={turn.move}
          type="button"
          style={halfOf(figure, turn)}
          data-way={wayOf(turn)}
          onClick={(event) => click(turn.move, event)}
          {...buttonOf(turn.move, props)}
        >
          <ArrowIcon move={turn.move} label={turnKey(turn.move).slice(0, 2)} />
        </button>
      ))}
    </fieldset>
  );
}

/** Goes inside a `Board`. */
export function TurnControls(props: Props) {
  const figure = turnableDiscs();
  if (figure) return <DiscHalves {...props} figure={figure} />;
  return (
    <fieldset class="ut-tiles ut-turns" aria-label={t("turnButtons")} data-rapid>
      {puzzle().turns.map(({ move }) => (
        <Button key={move} title={turnKey(move)} onClick={() => props.onTurn(move)} {...buttonOf(move, props)}>
          {!puzzle().discs && <MovedCells move={move} />}
          {move}
          <ArrowIcon move={move} />
        </Button>
      ))}
    </fieldset>
  );
}
