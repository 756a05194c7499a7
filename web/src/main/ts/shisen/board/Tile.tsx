import { Component } from "preact";
import { kindName } from "../text";
import { tileStyle } from "./layout";
import type { Placed } from "./placed";
import { TileArt } from "./TileArt";

export type Mark = "hinted" | "blocked" | "wall" | "played";

interface TileState extends Placed {
  selected: boolean;
  tabStop: boolean;
  mark: Mark | undefined;
}

function looksSame(a: TileState, b: TileState | undefined): boolean {
  return (
    a.kind === b?.kind && a.cell === b.cell && a.mark === b.mark && a.selected === b.selected && a.tabStop === b.tabStop
  );
}

/** A cell's button. It turns invisible when its tile leaves, because removing it would lay the whole board out again. */
class Tile extends Component<{ state: TileState }> {
  private lastKind = 0;

  shouldComponentUpdate(next: { state: TileState }): boolean {
    return !looksSame(next.state, this.props.state);
  }

  render() {
    const { cell, kind, x, y, selected, tabStop, mark } = this.props.state;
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

/** A tap changes two or three tiles out of hundreds, so whole rows are passed over. */
export class TileRow extends Component<{ tiles: TileState[] }> {
  shouldComponentUpdate({ tiles }: { tiles: TileState[] }): boolean {
    const old = this.props.tiles;
    return tiles.length !== old.length || tiles.some((tile, index) => !looksSame(tile, old[index]));
  }

  render() {
    return this.props.tiles.map((tile) => <Tile key={tile.cell} state={tile} />);
  }
}
