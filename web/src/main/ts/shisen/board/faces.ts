const COLOURS = ["vermilion", "teal", "navy", "ochre"] as const;

/** In the order of the kinds. Outlines are centred on the origin and about 26 units across. */
const OUTLINES = {
  circle: "M0-11.5a11.5 11.5 0 100 23 11.5 11.5 0 000-23z",
  square: "M-10-10h20v20h-20z",
  triangle: "M0-11.5L12.5 10.5h-25z",
  diamond: "M0-13L10.5 0 0 13-10.5 0z",
  star: "M0-12.5l3.6 8.5 9.2.8-7 6.1 2.1 9L0 7.1l-7.9 4.8 2.1-9-7-6.1 9.2-.8z",
  heart: "M0 11.5C-4 8-12 2.5-12-4a6.2 6.2 0 0112-2.2A6.2 6.2 0 0112-4C12 2.5 4 8 0 11.5z",
  hexagon: "M-6.2-10.7H6.2L12.4 0 6.2 10.7H-6.2L-12.4 0z",
  cross: "M-3.8-11.5h7.6v7.7h7.7v7.6H3.8v7.7h-7.6V3.8h-7.7v-7.6h7.7z",
  crescent: "M2-11.8A12 12 0 1011.5 4.5 10.2 10.2 0 012-11.8z",
};

const SHAPES = Object.keys(OUTLINES) as (keyof typeof OUTLINES)[];

/** A kind's picture. Only a board that someone wrote can have a kind without one. */
export function faceOf(kind: number) {
  const shape = SHAPES[Math.floor((kind - 1) / COLOURS.length)];
  const colourIndex = (kind - 1) % COLOURS.length;
  const colour = COLOURS[colourIndex];
  return shape && colour ? { shape, colour, outline: OUTLINES[shape], dots: colourIndex + 1 } : undefined;
}
