import { Component } from "preact";
import { kindName } from "../text";
import { tileStyle } from "./layout";
import type { Placed } from "./placed";
import { TileArt } from "./TileArt";

export type Mark = "hinted" | "blocked" | "wall";

interface Props extends Placed {
  selected: boolean;
  tabStop: boolean;
  mark: Mark | undefined;
}

export class Tile extends Component<Props> {
  /** A tap changes two or three tiles out of hundreds. */
  shouldComponentUpdate(next: Props): boolean {
    return (Object.keys(next) as (keyof Props)[]).some((name) => next[name] !== this.props[name]);
  }

  render({ cell, kind, x, y, selected, tabStop, mark }: Props) {
    return (
      <button
        type="button"
        class="tile"
        style={tileStyle([x, y])}
        data-cell={cell}
        data-kind={kind}
        data-mark={mark}
        aria-label={`${kindName(kind)}, ${cell}`}
        aria-pressed={selected}
        tabIndex={tabStop ? 0 : -1}
      >
        <TileArt kind={kind} />
      </button>
    );
  }
}
