import type { ComponentChildren } from "preact";
import type { Circle, DiscsView, DiscsViewLook, DiscsViewSlot } from "tsume-bridge";
import { cellsOf, puzzle, turnOf } from "../puzzle";
import { discOf } from "./discs";
import { ArrowMark, palette, Token } from "./marks";
import type { PictureProps } from "./Picture";

const MARK_RADIUS = 30;

/** Many circles as one element, since the atlas draws boards by the hundred. */
function Rings({ at, class: name }: { at: Circle[]; class: string }) {
  const outline = ({ x, y, radius: r }: Circle) =>
    `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
  return <path class={name} d={at.map(outline).join("")} pathLength={96} />;
}

/** Turns of one disc stand side by side. */
function marksOf(figure: DiscsView, moves: string[]): (Circle & { move: string; number?: number })[] {
  return moves.map(turnOf).map((turn, _, turns) => {
    const { x, y } = discOf(figure, turn);
    const sharing = turns.filter(({ ring }) => ring === turn.ring).sort((a, b) => a.steps - b.steps);
    const aside = 2 * sharing.indexOf(turn) - sharing.length + 1;
    return { move: turn.move, x: x + aside * MARK_RADIUS, y, radius: MARK_RADIUS * (sharing.length > 1 ? 0.9 : 1.5) };
  });
}

/** The slots of the target are marked as homes, and the disc that was last turned swings into place. */
export function DiscPicture(props: PictureProps & { figure: DiscsView; label: string }) {
  const { figure, position, target = puzzle().goal, spin, arrows, stressed = 0, marked = [] } = props;
  const { reach, pieceRadius } = figure;
  const arrowRadius = puzzle().arrow.radius;
  const turn = spin && turnOf(spin.move);
  const turned = turn && discOf(figure, turn);
  const moving = figure.slots.filter(({ cell }) => turned?.cells.includes(cell));
  const still = figure.slots.filter((slot) => !moving.includes(slot));

  const swinging = (children: ComponentChildren) =>
    turned && (
      <g
        key={spin.serial}
        class="ut-swing"
        style={{
          transformOrigin: `${turned.x}px ${turned.y}px`,
          "--ut-angle": `${spin.backwards ? -turn.degrees : turn.degrees}deg`,
        }}
      >
        {children}
      </g>
    );
  const sockets = (slots: DiscsViewSlot[]) => <Rings class="ut-socket" at={slots} />;
  function each(slots: DiscsViewSlot[], shown: string | null, draw: (look: DiscsViewLook) => ComponentChildren) {
    const cells = cellsOf(shown ?? "");
    return slots.map((slot) => {
      const look = figure.pieces.find(({ piece }) => piece === cells[slot.cell]);
      return (
        look && (
          <g key={slot.cell} transform={`translate(${slot.x} ${slot.y})`}>
            {draw(look)}
          </g>
        )
      );
    });
  }
  const tokens = (slots: DiscsViewSlot[]) =>
    each(slots, position, (look) => <Token look={look} radius={pieceRadius} />);

  return (
    <svg
      class="ut-picture"
      style={palette()}
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      role="img"
      aria-label={props.label}
    >
      {figure.discs.map((disc) => (
        <Rings key={disc.name} class="ut-disc" at={[disc]} />
      ))}
      <Rings class="ut-rim" at={figure.discs} />
      {sockets(still)}
      <g>
        {swinging(
          <>
            {turned && <Rings class="ut-glow" at={[turned]} />}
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
      {(arrows ?? marksOf(figure, marked)).map(({ x, y, radius, move, number }) => (
        <g key={number ?? move} data-step={number} transform={`translate(${x} ${y}) scale(${radius / arrowRadius})`}>
          {number === stressed && <circle class="ut-halo" r={arrowRadius * 1.22} />}
          <ArrowMark move={move} label={number} />
        </g>
      ))}
    </svg>
  );
}
