import type { ComponentChildren, ComponentProps } from "preact";
import type { DiscsView, DiscsViewSlot, LayoutArrow, LayoutPoint, PictureViewPiece } from "tsume-bridge";
import { BLANK, cellsOf, pieceOf, turnOf } from "../puzzle";
import { discOf } from "./discs";
import { ArrowMark, paint, Token } from "./marks";
import type { DrawingProps } from "./PictureProps";

const MARK_RADIUS = 30;

type Circle = LayoutPoint & { radius: number };

/** Many circles as one element, since the atlas draws boards by the hundred. */
function Rings({ at, ...path }: { at: Circle[] } & ComponentProps<"path">) {
  const outline = ({ x, y, radius: r }: Circle) =>
    `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
  return <path d={at.map(outline).join("")} pathLength={96} fill="none" {...path} />;
}

/** Its outline is broken, so that an empty home never reads as a piece. */
function Home({ piece: { name, colour: color, symbol }, radius }: ComponentProps<typeof Token>) {
  return (
    <g class="ut-home" data-piece={name} style={{ color }} fill="none" stroke="currentColor" stroke-width="3">
      <circle r={radius + 4} pathLength={64} stroke-dasharray="2 2" />
      {symbol && <path d={symbol} transform="scale(0.7)" opacity="0.55" stroke-linejoin="round" />}
    </g>
  );
}

/** Turns of one disc stand side by side. */
function marksOf(figure: DiscsView, moves: string[]): (Omit<LayoutArrow, "number"> & { number?: number })[] {
  return moves.map(turnOf).map((turn, _, turns) => {
    const { x, y } = discOf(figure, turn);
    const sharing = turns.filter(({ ring }) => ring === turn.ring).sort((a, b) => a.steps - b.steps);
    const aside = MARK_RADIUS * (2 * sharing.indexOf(turn) - sharing.length + 1);
    return { turn: turn.move, centre: { x: x + aside, y }, radius: MARK_RADIUS * (sharing.length > 1 ? 0.9 : 1.5) };
  });
}

/** The slots of the target are marked as homes, and the disc that was last turned swings into place. */
export function DiscPicture(props: DrawingProps & { figure: DiscsView }) {
  const { picture, figure, position, target = picture.goal, spin, arrows, stressed = 0, marked = [] } = props;
  const { across, down, pieceRadius: radius } = figure;
  const { arrow } = picture;
  // A home that is always covered, or has no symbol, shows only its colour.
  const tagged = !cellsOf(target, picture).includes(BLANK) || picture.pieces.some(({ symbol }) => !symbol);
  const turn = spin && turnOf(spin.move);
  const turned = turn && discOf(figure, turn);
  const slots = figure.slots.map((slot) => ({ ...slot, radius }));
  const moving = slots.filter(({ cell }) => turned?.cells.includes(cell));
  const still = slots.filter((slot) => !moving.includes(slot));

  function swinging(...children: ComponentChildren[]) {
    if (!turned) return null;
    const angle = `${spin.backwards ? -turn.degrees : turn.degrees}deg`;
    const style = { transformOrigin: `${turned.x}px ${turned.y}px`, "--ut-angle": angle };
    return (
      <g key={spin.serial} class="ut-swing" style={style}>
        {children}
      </g>
    );
  }

  function each(among: DiscsViewSlot[], shown: string | null, draw: (piece: PictureViewPiece) => ComponentChildren) {
    const cells = cellsOf(shown ?? "", picture);
    return among.map(({ cell, x, y }) => {
      const piece = pieceOf(cells[cell], picture);
      return piece && <g transform={`translate(${x} ${y})`}>{draw(piece)}</g>;
    });
  }

  const [rim, socket] = [paint("rim", picture), paint("socket", picture)];
  const sockets = (at: Circle[]) => <Rings at={at} fill={socket} stroke={rim} stroke-opacity="0.5" stroke-width="2" />;
  const glow = turned && <Rings class="ut-glow" at={[turned]} stroke={rim} stroke-dasharray="1 3" stroke-width="8" />;
  const token = (piece: PictureViewPiece) => <Token piece={piece} radius={radius} />;
  const corner = `translate(${0.9 * radius} ${-0.9 * radius}) scale(0.46)`;
  const viewBox = `${-across} ${-down} ${2 * across} ${2 * down}`;
  return (
    <svg class="ut-picture" viewBox={viewBox} role="img" aria-label={props.label}>
      {figure.discs.map((disc) => (
        <Rings key={disc.name} at={[disc]} fill={paint("disc", picture)} fill-opacity="0.62" />
      ))}
      <Rings at={figure.discs} stroke={rim} stroke-width="3" />
      {sockets(still)}
      <g>{swinging(glow, sockets(moving))}</g>
      {each(slots, target, (piece) => (
        <Home piece={piece} radius={radius} />
      ))}
      {each(still, position, token)}
      <g>{swinging(each(moving, position, token))}</g>
      <g class="ut-tag">{tagged && each(slots, target, (piece) => <g transform={corner}>{token(piece)}</g>)}</g>
      {(arrows ?? marksOf(figure, marked)).map(({ centre: { x, y }, radius, turn, number }) => (
        <g key={number ?? turn} data-step={number} transform={`translate(${x} ${y}) scale(${radius / arrow.radius})`}>
          {number === stressed && <circle r={1.22 * arrow.radius} fill={socket} stroke="var(--ink)" stroke-width="8" />}
          <ArrowMark move={turn} label={number} />
        </g>
      ))}
    </svg>
  );
}
