import type { Ink, Layer } from "../../art";
import { around, brush, disc, fanned, ring, write } from "./brush";
import { INDEXES, MYRIAD, NUMERALS } from "./characters";

export type Rank = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;

type Pip = [x: number, y: number, ink: Ink];

const row = (y: number, ink: Ink, ...xs: number[]) => xs.map((x): Pip => [x, y, ink]);

/** One layer for each ink. */
function inked(pips: Pip[], draw: (x: number, y: number) => string): Layer[] {
  const paths = new Map<Ink, string>();
  for (const [x, y, ink] of pips) paths.set(ink, (paths.get(ink) ?? "") + draw(x, y));
  return [...paths];
}

function coins(radius: number, ...rows: Pip[][]): Layer[] {
  return inked(rows.flat(), (x, y) =>
    radius > 8
      ? ring(x, y, radius, radius * 0.72) +
        around(x, y, 6, (at) => disc(...at(radius * 0.4), radius * 0.18)) +
        disc(x, y, radius * 0.16)
      : ring(x, y, radius, radius * 0.54) + disc(x, y, radius * 0.3),
  );
}

/** A stalk of two lengths of cane, each with a waist. It may lean sideways. */
function stalk(x: number, y: number, length: number, width: number, lean = 0): string {
  const [half, slant] = [length / 2, (2 * lean) / length];
  const at = (down: number, aside: number) =>
    `${(x + down * slant + aside).toFixed(2)} ${(y + down - aside * slant).toFixed(2)}`;
  const [wide, waist, dome] = [width * 0.6, width * 0.14, width * 0.24];
  const cane = (top: number, bottom: number) => {
    const middle = (top + bottom) / 2;
    return `M${at(top, -wide)}Q${at(top - dome, 0)} ${at(top, wide)}Q${at(middle, waist)} ${at(bottom, wide)}Q${at(bottom + dome, 0)} ${at(bottom, -wide)}Q${at(middle, -waist)} ${at(top, -wide)}z`;
  };
  return cane(-half - 0.6, -0.4) + cane(0.4, half + 0.6);
}

function stalks(length: number, width: number, ...rows: Pip[][]): Layer[] {
  return inked(rows.flat(), (x, y) => stalk(x, y, length, width));
}

// biome-ignore-start format: one tile or one ink a line

const WHEEL: Layer[] = [
  ["green", ring(0, 0, 15.6, 12.4) + around(0, 0, 16, (at) => disc(...at(15), 2.3))],
  ["blue", around(0, 0, 8, (at) => brush([...at(7), 1.6, ...at(9.2), 4.2]))],
  ["red", ring(0, 0, 5.2, 1.7)],
];

export function dots(rank: Rank): Layer[] {
  switch (rank) {
    case 1:
      return WHEEL;
    case 2:
      return coins(9.2, row(-10, "green", 0), row(10, "blue", 0));
    case 3:
      return coins(7.2, row(-12, "blue", -9.5), row(0, "red", 0), row(12, "green", 9.5));
    case 4:
      return coins(
        7.4,
        row(-9.6, "blue", -8.6),
        row(-9.6, "green", 8.6),
        row(9.6, "green", -8.6),
        row(9.6, "blue", 8.6),
      );
    case 5:
      return coins(
        6.5,
        row(-12, "blue", -10),
        row(-12, "green", 10),
        row(0, "red", 0),
        row(12, "green", -10),
        row(12, "blue", 10),
      );
    case 6:
      return coins(5.8, row(-13.4, "green", -7, 7), row(1.2, "red", -7, 7), row(13.6, "red", -7, 7));
    case 7:
      return coins(
        5,
        row(-14.6, "green", -11),
        row(-10.8, "green", 0),
        row(-7, "green", 11),
        row(4, "red", -6, 6),
        row(14.8, "red", -6, 6),
      );
    case 8:
      return coins(4.8, ...[-15.2, -5.1, 5.1, 15.2].map((y) => row(y, "blue", -6.4, 6.4)));
    case 9:
      return coins(
        5.4,
        row(-13, "blue", -11.6, 0, 11.6),
        row(0, "red", -11.6, 0, 11.6),
        row(13, "green", -11.6, 0, 11.6),
      );
  }
}

/** By custom the one of bamboo is a bird: here a peacock. */
const PEACOCK: Layer[] = [
  ["green", fanned(0, 0, 5, 34, (at) => brush([...at(0), 2, ...at(13.4), 8.4]))],
  ["gold", fanned(0, 0, 5, 34, (at) => disc(...at(13.4), 2.6))],
  ["white", brush([0, -3, 9, 0, 8, 14])],
  ["blue", brush([0, 9, 11.4, -1, 2, 3, 0, -3, 4], [0, 9, 11, 4, 10, 8, 11, 9, 1]) + disc(-0.6, -3.4, 3.4)],
  [
    "red",
    brush(
      [-3.6, -3.2, 2.6, -8, -1.8, 0.4],
      [-1.6, 14.6, 1.4, -2.4, 19.4, 1.2],
      [2.4, 14.6, 1.4, 2.8, 19.4, 1.2],
      [-9, 19.6, 1.6, 9, 19.6, 1.6],
    ),
  ],
  ["white", disc(-1.2, -4, 0.9) + brush([-1, 8, 0.6, 1, 12, 1.6, 6, 10.4, 0.5])],
];

const ZIGZAG = [-1, 1].flatMap((up) =>
  [-1, 1].map((side) => stalk(side * 13.4, up * 10.4, 15, 4.2) + stalk(side * 5, up * 10.4, 12, 3.8, side * up * 3.2)),
);

export function bamboo(rank: Rank): Layer[] {
  switch (rank) {
    case 1:
      return PEACOCK;
    case 2:
      return stalks(14.6, 6.4, row(-10.2, "blue", 0), row(10.2, "green", 0));
    case 3:
      return stalks(14.6, 6, row(-10.2, "blue", 0), row(10.2, "green", -9, 9));
    case 4:
      return stalks(
        14.6,
        5.8,
        row(-10.2, "blue", -8),
        row(-10.2, "green", 8),
        row(10.2, "green", -8),
        row(10.2, "blue", 8),
      );
    case 5:
      return stalks(
        14.6,
        5.2,
        row(-10.2, "green", -11.6),
        row(-10.2, "blue", 11.6),
        row(0, "red", 0),
        row(10.2, "blue", -11.6),
        row(10.2, "green", 11.6),
      );
    case 6:
      return stalks(14.6, 5, row(-10.2, "green", -11.4, 0, 11.4), row(10.2, "blue", -11.4, 0, 11.4));
    case 7:
      return stalks(
        9.2,
        4.6,
        row(-13.6, "red", 0),
        row(0, "green", -11.4, 0, 11.4),
        row(13.6, "green", -11.4, 0, 11.4),
      );
    case 8:
      return [["green", ZIGZAG.join("")]];
    case 9:
      return stalks(
        9.2,
        4.6,
        ...[-13.6, 0, 13.6].flatMap((y) => [row(y, "green", -11.4), row(y, "red", 0), row(y, "blue", 11.4)]),
      );
  }
}

// biome-ignore-end format: see above

export function cornerIndex(name: keyof typeof INDEXES): Layer {
  return ["line", `M-17-19${INDEXES[name]}`];
}

export function characters(rank: Rank): Layer[] {
  return [
    ["blue", write(NUMERALS[rank - 1] ?? [], -8.4, -18.6, 23, 16)],
    ["red", write(MYRIAD, -11.6, 0.8, 26, 19)],
    cornerIndex(rank),
  ];
}
