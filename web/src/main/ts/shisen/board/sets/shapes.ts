import { t } from "../text";
import type { Design, TileSet } from "./TileSet";

const COLOURS = ["vermilion", "teal", "navy", "ochre"] as const;

/** In the order of the faces. Outlines are centred on the origin and about 26 units across. */
const OUTLINES = {
  circle: "M0-11.5a11.5 11.5 0 100 23 11.5 11.5 0 000-23z",
  square: "M-10-10h20v20h-20z",
  triangle: "M0-11.5L12.5 10.5h-25z",
  diamond: "M0-13L10.5 0 0 13-10.5 0z",
  star: "M0-12.5l3.6 8.5 9.2.8-7 6.1 2.1 9L0 7.1l-7.9 4.8 2.1-9-7-6.1 9.2-.8z",
  heart: "M0 11.5C-4 8-12 2.5-12-4a6.2 6.2 0 0112-2.2A6.2 6.2 0 0112-4C12 2.5 4 8 0 11.5z",
  // A hexagon is nearly a circle at a glance, so it is drawn as a nut.
  hexagon: "M-6.2-10.7H6.2L12.4 0 6.2 10.7H-6.2L-12.4 0zM-2.4-4.2h4.8L4.8 0 2.4 4.2h-4.8L-4.8 0z",
  cross: "M-3.8-11.5h7.6v7.7h7.7v7.6H3.8v7.7h-7.6V3.8h-7.7v-7.6h7.7z",
  crescent: "M2-11.8A12 12 0 1011.5 4.5 10.2 10.2 0 012-11.8z",
};

const BONUS_OUTLINES = {
  blossom:
    "M-3.2-3.4a4.8 4.8 0 116.4 0 4.8 4.8 0 112 6.1A4.8 4.8 0 110 6.5a4.8 4.8 0 11-5.2-3.8 4.8 4.8 0 112-6.1zM0-2a3 3 0 100 6 3 3 0 000-6z",
  leaf: "M11-11C-5-12-14-3-8.5 7.5L-12 11l1 1 3.5-3.5C3 14 12 5 11-11zM5-5-3 5l-2-2z",
};

function inEveryColour<Shape extends keyof typeof OUTLINES | keyof typeof BONUS_OUTLINES>(
  outlines: Record<Shape, string>,
): Design[] {
  return (Object.keys(outlines) as Shape[]).flatMap((shape) =>
    COLOURS.map((colour, index): Design => {
      const dots = `M-15.8-17${"a1.3 1.3 0 002.6 0 1.3 1.3 0 00-2.6 0m5.6 0".repeat(index + 1)}`;
      return {
        name: () => t("tile.name", { colour: t(`colour.${colour}`), shape: t(`shape.${shape}`) }),
        art: { layers: [[colour, outlines[shape] + dots]], viewBox: "-20 -23 40 42" },
      };
    }),
  );
}

export const shapes: TileSet = { ordinary: inEveryColour(OUTLINES), bonus: inEveryColour(BONUS_OUTLINES) };
