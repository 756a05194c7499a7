/**
 * Outlines for the mahjong tiles. Every one runs clockwise, so that all of a tile's outlines of one ink fill as a single
 * path, which keeps a board of 144 tiles cheap to lay out and paint.
 */

type Dab = [x: number, y: number, width: number];

/** Where the brush lands and lifts, and between them perhaps the point towards which the stroke bends. */
export type Stroke = [...Dab, ...Dab] | [...Dab, ...Dab, ...Dab];

const round = (value: number) => Number(value.toFixed(2));

function dabs(stroke: Stroke): [Dab, Dab, Dab] {
  const [from, to] = [stroke.slice(0, 3) as Dab, stroke.slice(-3) as Dab];
  const halfway: Dab = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2, (from[2] + to[2]) / 2];
  return [from, stroke.length === 9 ? (stroke.slice(3, 6) as Dab) : halfway, to];
}

function outline([from, bend, to]: [Dab, Dab, Dab]): string {
  const edge = ([x, y, width]: Dab, a: Dab, b: Dab, side: number) => {
    const reach = (side * width) / 2 / Math.hypot(b[0] - a[0], b[1] - a[1]);
    return `${round(x + (b[1] - a[1]) * reach)} ${round(y - (b[0] - a[0]) * reach)}`;
  };
  const start = (side: number) => edge(from, from, bend, side);
  const middle = (side: number) => edge(bend, from, to, side);
  const end = (side: number) => edge(to, bend, to, side);
  // An arc's radius grows until it spans its ends, which makes each cap a half circle.
  const cap = "A.1 .1 0 0 1";
  return `M${start(1)}Q${middle(1)} ${end(1)}${cap} ${end(-1)}Q${middle(-1)} ${start(-1)}${cap} ${start(1)}z`;
}

export function brush(...strokes: Stroke[]): string {
  return strokes.map((stroke) => outline(dabs(stroke))).join("");
}

/** Writes strokes that were drawn in a square of 100 into a box of the tile. */
export function write(strokes: Stroke[], left: number, top: number, width: number, height: number): string {
  const place = ([x, y, thickness]: Dab): Dab => [
    left + (x * width) / 100,
    top + (y * height) / 100,
    (thickness * (width + height)) / 200,
  ];
  return strokes.map((stroke) => outline(dabs(stroke).map(place) as [Dab, Dab, Dab])).join("");
}

export function disc(x: number, y: number, radius: number, clockwise = true): string {
  const half = `A.1 .1 0 0 ${Number(clockwise)}`;
  const [left, right] = [`${round(x - radius)} ${round(y)}`, `${round(x + radius)} ${round(y)}`];
  return `M${left}${half} ${right}${half} ${left}z`;
}

export function ring(x: number, y: number, outer: number, inner: number): string {
  return disc(x, y, outer) + disc(x, y, inner, false);
}

/** Gives the point at a distance along one spoke, and that far to its right. */
type Spoke = (distance: number, aside?: number) => [x: number, y: number];

function spoke(x: number, y: number, degrees: number): Spoke {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return (distance, aside = 0) => [x + distance * sin + aside * cos, y - distance * cos + aside * sin];
}

/** Draws something on each of `count` spokes round a point, of which the first points up. */
export function around(x: number, y: number, count: number, draw: (at: Spoke) => string): string {
  return Array.from({ length: count }, (_, index) => draw(spoke(x, y, (360 * index) / count))).join("");
}

/** The same on spokes that fan out upwards, `degrees` apart. */
export function fanned(x: number, y: number, count: number, degrees: number, draw: (at: Spoke) => string): string {
  return Array.from({ length: count }, (_, index) => draw(spoke(x, y, degrees * (index - (count - 1) / 2)))).join("");
}
