import "./board.css";
import type { ComponentChildren } from "preact";
import { BLANK, type Puzzle, type Turn, UNUSED } from "./puzzle";
import { spokenCells, spokenTurn } from "./text";

const PITCH = 100;
const TILE = 72;
const HUES_APART = 137.5;

interface Props {
  puzzle: Puzzle;
  cells: string[];
  /** The turn to draw as arrows. */
  coming?: Turn;
  /** The turn that led here. A new `serial` plays it again. */
  arrived?: { turn: Turn | undefined; serial: number };
  children?: ComponentChildren;
}

function centre({ width }: Puzzle, cell: number) {
  return { x: PITCH * ((cell % width) + 0.5), y: PITCH * (Math.floor(cell / width) + 0.5) };
}

function square(puzzle: Puzzle, cell: number, side: number): string {
  const { x, y } = centre(puzzle, cell);
  return `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
}

/** An ASCII character is about two thirds as wide as any other, and the parts of one emoji share a place. */
function fontSize(name: string): number {
  const symbols = [...name.replace(/\u200d.|\p{M}|\p{Emoji_Modifier}/gu, "")];
  const ems = symbols.reduce((sum, symbol) => sum + (symbol <= "~" ? 0.7 : 1), 0);
  return Math.min(44, (TILE - 8) / ems);
}

function slotsOf(puzzle: Puzzle): number[] {
  return puzzle.goal.cells.flatMap((name, cell) => (name === UNUSED ? [] : cell));
}

function viewBox({ width, height }: Puzzle): string {
  return `0 0 ${PITCH * width} ${PITCH * height}`;
}

/** A line for each piece's way, which ends in a head in the gap before the piece's new cell. */
function Arrows({ puzzle, turn }: { puzzle: Puzzle; turn: Turn }) {
  return (
    <g class="cp-arrows">
      {turn.carries.map(({ from, to }) => {
        const [start, end] = [centre(puzzle, from), centre(puzzle, to)];
        const [dx, dy] = [end.x - start.x, end.y - start.y];
        const length = Math.hypot(dx, dy);
        const edge = ((TILE / 2) * length) / Math.max(Math.abs(dx), Math.abs(dy)) - 4;
        return (
          <path
            key={from}
            transform={`translate(${start.x} ${start.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
            d={`M${edge}-4H${length - edge - 20}v-9l20 13-20 13v-9H${edge}z`}
          />
        );
      })}
    </g>
  );
}

export function Board({ puzzle, cells, coming, arrived, children }: Props) {
  const kinds = [...new Set(puzzle.goal.cells)].filter((name) => name !== BLANK && name !== UNUSED);
  return (
    <div class="cp-board" style={{ "--cp-columns": puzzle.width, "--cp-rows": puzzle.height }}>
      <svg viewBox={viewBox(puzzle)} role="img" aria-label={spokenCells(puzzle, cells)}>
        <path
          class="cp-sockets"
          d={slotsOf(puzzle)
            .map((cell) => square(puzzle, cell, TILE - 12))
            .join("")}
        />
        {cells.map((name, cell) => {
          if (!kinds.includes(name)) return null;
          const { x, y } = centre(puzzle, cell);
          const from = centre(puzzle, arrived?.turn?.carries.find(({ to }) => to === cell)?.from ?? cell);
          return (
            <g key={`${cell} ${arrived?.serial}`} transform={`translate(${x} ${y})`}>
              <g
                class={arrived ? "cp-tile cp-arriving" : "cp-tile"}
                style={{
                  "--cp-hue": HUES_APART * (kinds.indexOf(name) + 1),
                  "--cp-from": `${from.x - x}px ${from.y - y}px`,
                }}
              >
                <rect x={-TILE / 2} y={-TILE / 2} width={TILE} height={TILE} rx="12" />
                <text dy="0.36em" font-size={fontSize(name)}>
                  {name}
                </text>
              </g>
            </g>
          );
        })}
        {coming && <Arrows puzzle={puzzle} turn={coming} />}
      </svg>
      {children}
    </div>
  );
}

/** A move's name, with a map of the cells that it turns. */
export function TurnLabel({ puzzle, turn }: { puzzle: Puzzle; turn: Turn }) {
  const squares = (cells: number[]) => cells.map((cell) => square(puzzle, cell, 84)).join("");
  return (
    <span class="cp-turn" role="img" aria-label={spokenTurn(turn)}>
      <svg viewBox={viewBox(puzzle)} aria-hidden="true">
        <path d={squares(slotsOf(puzzle))} opacity="0.18" />
        <path d={squares(turn.carries.map(({ from }) => from))} />
      </svg>
      <span>{turn.move}</span>
      <span class="cp-way">{turn.steps > 0 ? "↻" : "↺"}</span>
    </span>
  );
}

export function MoveList({ label, moves }: { label: string; moves: string[] }) {
  return (
    <p class="cp-moves">
      <span class="muted">{label}</span> <strong>{moves.join(" ")}</strong>
    </p>
  );
}

export function Goal({ puzzle, label }: { puzzle: Puzzle; label: string }) {
  return (
    <figure class="cp-goal">
      <figcaption class="muted">{label}</figcaption>
      <Board puzzle={puzzle} cells={puzzle.goal.cells} />
    </figure>
  );
}
