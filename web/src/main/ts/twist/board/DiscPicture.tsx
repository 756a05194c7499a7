import type { ComponentChildren } from "preact";
import type { Circle, DiscsView, DiscsViewSlot, PictureViewPiece } from "tsume-bridge";
import { BLANK, cellsOf, puzzle, turnOf } from "../puzzle";
import { discOf } from "./discs";
import { ArrowMark, palette, Token } from "./marks";
import type { DrawingProps } from "./Picture";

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
export function DiscPicture(props: DrawingProps & { figure: DiscsView }) {
  const { picture, figure, position, target = picture.goal, spin, arrows, stressed = 0, marked = [] } = props;
  const { across, down, pieceRadius } = figure;
  // A home that is always covered, or has no symbol, shows only its colour.
  const tagged = !cellsOf(target, picture).includes(BLANK) || picture.pieces.some(({ symbol }) => !symbol);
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
  function each(slots: DiscsViewSlot[], shown: string | null, draw: (piece: PictureViewPiece) => ComponentChildren) {
    const cells = cellsOf(shown ?? "", picture);
    return slots.map((slot) => {
      const piece = picture.pieces.find(({ name }) => name === cells[slot.cell]);
      return (
        piece && (
          <g key={slot.cell} transform={`translate(${slot.x} ${slot.y})`}>
            {draw(piece)}
          </g>
        )
      );
    });
  }
  const tokens = (slots: DiscsViewSlot[]) =>
    each(slots, position, (piece) => <Token piece={piece} radius={pieceRadius} />);

  return (
    <svg
      class="ut-picture"
      style={palette(picture)}
      viewBox={`${-across} ${-down} ${2 * across} ${2 * down}`}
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
      {each(figure.slots, target, (piece) => (
        <g class="ut-home" data-piece={piece.name} style={{ color: piece.colour }}>
          <circle r={pieceRadius + 4} pathLength={64} />
          {piece.symbol && <path d={piece.symbol} transform="scale(0.7)" />}
        </g>
      ))}
      {tokens(still)}
      <g>{swinging(tokens(moving))}</g>
      {tagged &&
        each(figure.slots, target, (piece) => (
          <g class="ut-tag" transform={`translate(${0.9 * pieceRadius} ${-0.9 * pieceRadius}) scale(0.46)`}>
            <Token piece={piece} radius={pieceRadius} />
          </g>
        ))}
      {(arrows ?? marksOf(figure, marked)).map(({ x, y, radius, move, number }) => (
        <g
          key={number ?? move}
          data-step={number}
          transform={`translate(${x} ${y}) scale(${radius / puzzle().arrow.radius})`}
        >
          {number === stressed && <circle class="ut-halo" r={puzzle().arrow.radius * 1.22} />}
          <ArrowMark move={move} label={number} />
        </g>
      ))}
    </svg>
  );
}
