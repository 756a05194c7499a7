import { faceOf } from "./faces";

/** A hexagon is nearly a circle at a glance, so it is drawn as a nut. */
const HEXAGON_HOLE = "M-2.4-4.2h4.8L4.8 0 2.4 4.2h-4.8L-4.8 0z";
const LINE_EMS = 3.6;
const LINE_CHARACTERS = 6;

function dotsPath(count: number): string {
  return `M-14.5-17${"h.01m5.6 0".repeat(count)}`;
}

/** Hangul, kanji and emoji are about one em wide, and Latin letters two thirds of that. */
function ems(characters: string[]): number {
  return characters.reduce((sum, character) => sum + (character < "\u1100" ? 0.7 : 1.1), 0);
}

/** A name on one line or two. One that is longer still keeps its two ends, where names most often differ. */
function lines(name: string): string[][] {
  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  if (ems(characters) <= LINE_EMS) return [characters];
  const space = characters.indexOf(" ");
  if (space > 0 && Math.max(space, characters.length - space - 1) <= LINE_CHARACTERS) {
    return [characters.slice(0, space), characters.slice(space + 1)];
  }
  const half = Math.ceil(characters.length / 2);
  return half <= LINE_CHARACTERS
    ? [characters.slice(0, half), characters.slice(half)]
    : [[...characters.slice(0, LINE_CHARACTERS - 1), "…"], characters.slice(-LINE_CHARACTERS)];
}

function Label({ rows }: { rows: string[][] }) {
  const size = Math.min(rows.length > 1 ? 15 : 22, 35 / Math.max(...rows.map(ems)));
  return rows.map((row, index) => (
    <text key={index} y={(index - (rows.length - 1) / 2) * size * 1.15 - 2} dy="0.36em" font-size={size}>
      {row.join("")}
    </text>
  ));
}

/** A kind's face or, given the name that someone wrote for it, that name. */
export function TileArt({ kind, name }: { kind: number; name?: string }) {
  const face = name === undefined ? faceOf(kind) : undefined;
  return (
    <svg class={`tile-art ${face?.colour ?? "navy"}`} viewBox="-20 -23 40 42" aria-hidden="true">
      {face ? (
        <>
          <path class="tile-shape" d={face.shape === "hexagon" ? face.outline + HEXAGON_HOLE : face.outline} />
          <path class="tile-dots" d={dotsPath(face.dots)} />
        </>
      ) : (
        <Label rows={name === undefined ? [[...String(kind)]] : lines(name)} />
      )}
    </svg>
  );
}
