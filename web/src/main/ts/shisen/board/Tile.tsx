import { Component } from "preact";
import type { Language } from "../../shell/language";
import { kindName } from "../text";
import { tileStyle } from "./layout";
import type { Placed } from "./placed";
import { TileArt } from "./TileArt";

export type Mark = "hinted" | "blocked" | "wall" | "played";

interface Props extends Placed {
  selected: boolean;
  tabStop: boolean;
  mark: Mark | undefined;
  language: Language;
}

/** A cell's button. It turns invisible when its tile leaves, because removing it would lay the whole board out again. */
export class Tile extends Component<Props> {
  private lastKind = 0;

  /** A tap changes two or three tiles out of hundreds. */
  shouldComponentUpdate({ kind, x, y, selected, tabStop, mark, language }: Props): boolean {
    const old = this.props;
    const sameLook = kind === old.kind && x === old.x && y === old.y && mark === old.mark;
    return !(sameLook && selected === old.selected && tabStop === old.tabStop && language === old.language);
  }

  render({ cell, kind, x, y, selected, tabStop, mark }: Props) {
    this.lastKind = kind || this.lastKind;
    const state = kind > 0 && {
      "data-cell": cell,
      "data-kind": kind,
      "data-mark": mark,
      "aria-label": `${kindName(kind)}, ${cell}`,
      "aria-pressed": selected,
    };
    return (
      <button
        type="button"
        class={kind ? "tile" : "tile gone"}
        style={tileStyle([x, y])}
        tabIndex={tabStop ? 0 : -1}
        {...state}
      >
        {this.lastKind > 0 && <TileArt kind={this.lastKind} />}
      </button>
    );
  }
}
