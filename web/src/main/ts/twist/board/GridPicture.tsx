import type { PictureView } from "tsume-bridge";
import { cellsOf, pieceOf, puzzle, slotsOf, type Turn, turnOf } from "../puzzle";
import { distance } from "./discs";
import { Face } from "./marks";
import type { DrawingProps } from "./PictureProps";
import { headingOf, slideOf } from "./slide";

const PITCH = 100;
const TILE = 72;

function centre({ width }: PictureView, cell: number) {
  return { x: PITCH * ((cell % width) + 0.5), y: PITCH * (Math.floor(cell / width) + 0.5) };
}

function squares(grid: PictureView, cells: number[], side: number): string {
  return cells
    .map((cell) => centre(grid, cell))
    .map(({ x, y }) => `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`)
    .join("");
}

function viewBox({ width, height }: PictureView): string {
  return `0 0 ${PITCH * width} ${PITCH * height}`;
}

/** A line for each piece's way, which ends in a head in the gap before the piece's new cell. */
function Arrows({ grid, turn }: { grid: PictureView; turn: Turn }) {
  const slide = slideOf(turn);
  const drawn = turn.carries.filter((carry) => slide === undefined || headingOf(carry) === slide);
  const arrows = drawn.map(({ from, to }) => {
    const [start, end] = [centre(grid, from), centre(grid, to)];
    const length = distance(start, end);
    const edge = ((TILE / 2) * length) / Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y)) - 4;
    const aimed = `translate(${start.x} ${start.y}) rotate(${headingOf({ from, to })})`;
    return <path key={from} transform={aimed} d={`M${edge}-4H${length - edge - 20}v-9l20 13-20 13v-9H${edge}z`} />;
  });
  return (
    <g fill="var(--ink)" stroke="var(--sunken)" stroke-width="1.5">
      {arrows}
    </g>
  );
}

/** Named tiles, which slide in from where the last turn took them. */
export function GridPicture({ picture: grid, label, position, spin, marked }: DrawingProps) {
  const carries = spin ? turnOf(spin.move).carries : [];
  const origins = new Map(carries.map(({ from, to }) => (spin?.backwards ? [from, to] : [to, from])));
  const sockets = squares(grid, slotsOf(grid), TILE - 12);
  return (
    <svg class="ut-picture ut-grid" viewBox={viewBox(grid)} role="img" aria-label={label}>
      <rect fill="var(--sunken)" width="100%" height="100%" rx="14" />
      <path d={sockets} fill="var(--card)" stroke="var(--card)" stroke-linejoin="round" stroke-width="10" />
      {cellsOf(position ?? "", grid).map((name, cell) => {
        const piece = pieceOf(name, grid);
        if (!piece) return null;
        const { x, y } = centre(grid, cell);
        const from = centre(grid, origins.get(cell) ?? cell);
        const style = { "--ut-from": `${from.x - x}px ${from.y - y}px` };
        const look = { fill: piece.colour, stroke: `color-mix(in srgb, ${piece.colour} 55%, black)`, strokeWidth: 2 };
        return (
          <g key={`${cell} ${spin?.serial}`} transform={`translate(${x} ${y})`}>
            <g class={origins.has(cell) ? "ut-arriving" : undefined} style={style}>
              <rect x={-TILE / 2} y={-TILE / 2} width={TILE} height={TILE} rx="12" style={look} />
              <Face piece={piece} room={TILE - 8} />
            </g>
          </g>
        );
      })}
      {marked?.[0] && <Arrows grid={grid} turn={turnOf(marked[0])} />}
    </svg>
  );
}

/** A map of the cells that a turn moves. */
export function MovedCells({ move }: { move: string }) {
  const grid = puzzle();
  const moved = turnOf(move).carries.map(({ from }) => from);
  return (
    <svg class="ut-moved" fill="var(--accent)" viewBox={viewBox(grid)} aria-hidden="true">
      <path d={squares(grid, slotsOf(grid), 84)} opacity="0.18" />
      <path d={squares(grid, moved, 84)} />
    </svg>
  );
}
