import "./board.css";
import type { ComponentChildren } from "preact";
import { type Arrow, type Circle, figure, type Look, type Slot, turnOf } from "../figure";
import { spokenPosition, t } from "../text";

/** The turn that led to a position. A new `serial` plays it again. */
export interface Spin {
  move: string;
  serial: number;
  backwards?: boolean;
}

interface Props {
  /** Null leaves the board empty. */
  position: string | null;
  /** The position whose slots are marked as homes. */
  target?: string;
  spin?: Spin;
  arrows?: Arrow[];
  /** The number of the arrow to stress. */
  stressed?: number;
}

const { reach, pieceRadius, colours } = figure;
const PALETTE = Object.fromEntries(Object.entries(colours).map(([name, colour]) => [`--ut-light-${name}`, colour]));

function lookAt(position: string | null, slot: Slot): Look | undefined {
  return figure.pieces.find(({ piece }) => piece === position?.[slot.cell]);
}

/** Many circles as one element, since the atlas draws boards by the hundred. */
function Rings({ at, class: name }: { at: Circle[]; class: string }) {
  const outline = ({ x, y, radius: r }: Circle) =>
    `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
  return <path class={name} d={at.map(outline).join("")} pathLength={96} />;
}

function Token({ look }: { look: Look }) {
  return (
    <g class="ut-token" data-piece={look.piece}>
      <circle r={pieceRadius} fill={look.colour} />
      <path d={look.symbol} />
    </g>
  );
}

export function PieceIcon({ look }: { look: Look }) {
  return (
    <svg class="ut-piece-icon" viewBox="-36 -36 72 72" aria-hidden="true">
      <Token look={look} />
    </svg>
  );
}

/** A round arrow at the origin, as large as `figure.arrow.radius`. */
export function ArrowMark({ move, label }: { move: string; label?: string | number }) {
  const { way } = turnOf(move);
  return (
    <g class={`ut-arrow ut-${way}`}>
      <path d={figure.arrow.path} transform={way === "clockwise" ? undefined : "scale(-1 1)"} />
      {label !== undefined && (
        <text dy="0.36em" transform={Number(label) > 9 ? "scale(0.75)" : undefined}>
          {label}
        </text>
      )}
    </g>
  );
}

export function ArrowIcon(props: { move: string; label?: string }) {
  return (
    <svg class="ut-arrow-icon" style={PALETTE} viewBox="-125 -125 250 250" aria-hidden="true">
      <ArrowMark {...props} />
    </svg>
  );
}

/**
 * Always draws the present position. A turn is only an entrance, in which its disc swings into place, so the next turn
 * never has to wait for it.
 */
export function Picture({ position, target = figure.goal, spin, arrows = [], stressed = 0 }: Props) {
  const turn = spin && turnOf(spin.move);
  const moving = figure.slots.filter(({ cell }) => turn?.disc.cells.includes(cell));
  const still = figure.slots.filter((slot) => !moving.includes(slot));

  const swinging = (children: ComponentChildren) =>
    turn && (
      <g
        key={spin.serial}
        class="ut-swing"
        style={{
          transformOrigin: `${turn.disc.x}px ${turn.disc.y}px`,
          "--ut-angle": `${spin.backwards ? -turn.degrees : turn.degrees}deg`,
        }}
      >
        {children}
      </g>
    );
  const sockets = (slots: Slot[]) => <Rings class="ut-socket" at={slots} />;
  const each = (slots: Slot[], shown: string | null, draw: (look: Look) => ComponentChildren) =>
    slots.map((slot) => {
      const look = lookAt(shown, slot);
      return (
        look && (
          <g key={slot.cell} transform={`translate(${slot.x} ${slot.y})`}>
            {draw(look)}
          </g>
        )
      );
    });
  const tokens = (slots: Slot[]) => each(slots, position, (look) => <Token look={look} />);

  return (
    <svg
      class="ut-picture"
      style={PALETTE}
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      role="img"
      aria-label={(position && spokenPosition(position)) || t("emptyBoard")}
    >
      {figure.discs.map((disc) => (
        <Rings key={disc.name} class="ut-disc" at={[disc]} />
      ))}
      <Rings class="ut-rim" at={figure.discs} />
      {sockets(still)}
      <g>
        {swinging(
          <>
            {turn && <Rings class="ut-glow" at={[turn.disc]} />}
            {sockets(moving)}
          </>,
        )}
      </g>
      {each(figure.slots, target, (look) => (
        <g class="ut-home" data-piece={look.piece} style={{ color: look.colour }}>
          <circle r={pieceRadius + 4} pathLength={64} />
          <path d={look.symbol} transform="scale(0.7)" />
        </g>
      ))}
      {tokens(still)}
      <g>{swinging(tokens(moving))}</g>
      {arrows.map(({ x, y, radius, move, number }) => (
        <g
          key={number ?? move}
          data-step={number}
          transform={`translate(${x} ${y}) scale(${radius / figure.arrow.radius})`}
        >
          {number === stressed && <circle class="ut-halo" r={figure.arrow.radius * 1.22} />}
          <ArrowMark move={move} label={number} />
        </g>
      ))}
    </svg>
  );
}
