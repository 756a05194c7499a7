const LINE_EMS = 3.6;
const LINE_CHARACTERS = 6;

let segmenter: Intl.Segmenter | undefined;

/** Hangul, kanji and emoji are about one em wide, and Latin letters two thirds of that. */
function ems(characters: string[]): number {
  return characters.reduce((sum, character) => sum + (character < "\u1100" ? 0.7 : 1.1), 0);
}

/** A name on one line or two. One that is longer still keeps its two ends, where names most often differ. */
function lines(name: string): string[][] {
  segmenter ??= new Intl.Segmenter();
  const characters = Array.from(segmenter.segment(name), ({ segment }) => segment);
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

/** A name, an emoji or a number, as large as fits on a tile. */
export function Label({ text }: { text: string }) {
  const rows = lines(text);
  const size = Math.min(rows.length > 1 ? 15 : 30, 33 / Math.max(...rows.map(ems)));
  return rows.map((row, index) => (
    <text key={index} y={(index - (rows.length - 1) / 2) * size * 1.15} dy="0.36em" font-size={size}>
      {row.join("")}
    </text>
  ));
}
