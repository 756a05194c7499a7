import { Component } from "preact";
import { type Face, isSameFace } from "./faces";
import { tileStyle } from "./layout";
import type { Placed } from "./placed";
import { TileArt, WallArt } from "./TileArt";
import { t } from "./text";

export type Mark = "hinted" | "blocked" | "wall" | "played";

export interface TileState {
  placed: Placed;
  face: Face | undefined;
  selected: boolean;
  tabStop: boolean;
  mark: Mark | undefined;
}

function looksSame(a: TileState, b: TileState | undefined): boolean {
  return (
    a.placed.kind === b?.placed.kind &&
    a.placed.cell === b.placed.cell &&
    a.placed.wall === b.placed.wall &&
    a.mark === b.mark &&
    a.selected === b.selected &&
    a.tabStop === b.tabStop &&
    isSameFace(a.face, b.face)
  );
}

/** A cell's button. It turns invisible when its tile leaves, because removing it would lay the whole board out again. */
class Tile extends Component<{ state: TileState }> {
  private lastFace: Face | undefined;

  shouldComponentUpdate(next: { state: TileState }): boolean {
    return !looksSame(next.state, this.props.state);
  }

  render() {
    const { placed, face, selected, tabStop, mark } = this.props.state;
    const { cell, kind, wall, x, y } = placed;
    if (wall) {
      const label = `${t("wall")}, ${cell}`;
      return (
        <div
          class="wall"
          style={tileStyle([x, y])}
          role="img"
          aria-label={label}
          tabIndex={-1}
          data-wall={cell}
          data-mark={mark}
        >
          <WallArt />
        </div>
      );
    }
    this.lastFace = face ?? this.lastFace;
    const state = face && {
      "data-cell": cell,
      "data-kind": kind,
      "data-mark": mark,
      "aria-label": `${face.name}, ${cell}`,
      "aria-pressed": selected,
    };
    return (
      <button
        type="button"
        class={face ? "tile" : "tile gone"}
        style={tileStyle([x, y])}
        tabIndex={tabStop ? 0 : -1}
        {...state}
      >
        {this.lastFace && <TileArt face={this.lastFace} />}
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
    return this.props.tiles.map((tile) => <Tile key={tile.placed.cell} state={tile} />);
  }
}
