import "./inks.css";
import { translator } from "../../../../shell/language";
import type { Layer } from "../../art";
import type { Design, TileSet } from "../TileSet";
import { write } from "./brush";
import { CENTRE, FORTUNE, WINDS } from "./characters";
import messages from "./messages.json";
import { AUTUMN, BAMBOO, CHRYSANTHEMUM, FAN, LANTERN, ORCHID, PLUM, SPRING, SUMMER, WINTER } from "./pictures";
import { bamboo, characters, cornerIndex, dots } from "./suits";

const t = translator(messages);

const SUITS = { characters, bamboo, dots };
const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

function named(key: keyof typeof messages, layers: Layer[]): Design {
  return { name: () => t(key), art: { layers } };
}

function suit(name: keyof typeof SUITS): Design[] {
  return RANKS.map((rank) => ({ name: () => t(`suit.${name}`, { rank }), art: { layers: SUITS[name](rank) } }));
}

function wind(name: keyof typeof WINDS): Design {
  return named(name, [["black", write(WINDS[name], -13, -14, 30, 33)], cornerIndex(name)]);
}

const FRAME =
  "M-14-18h28v36h-28zm2.6 2.6v30.8h22.8v-30.8zM-6-13.4h12l3.4 3.4v20l-3.4 3.4h-12l-3.4-3.4v-20zm.7 1.6-2.5 2.5v18.6l2.5 2.5h10.6l2.5-2.5v-18.6l-2.5-2.5z";

/** In Unicode's order, from U+1F000. */
const TILES = [
  ...(["east", "south", "west", "north"] as const).map(wind),
  named("red", [["red", write(CENTRE, -16, -18, 32, 37)]]),
  named("green", [["green", write(FORTUNE, -16.5, -18, 33, 36)]]),
  named("white", [["blue", FRAME]]),
  ...suit("characters"),
  ...suit("bamboo"),
  ...suit("dots"),
  named("plum", PLUM),
  named("orchid", ORCHID),
  named("bamboo", BAMBOO),
  named("chrysanthemum", CHRYSANTHEMUM),
  named("spring", SPRING),
  named("summer", SUMMER),
  named("autumn", AUTUMN),
  named("winter", WINTER),
];

const typed = new Map(TILES.map((design, index) => [String.fromCodePoint(0x1f000 + index), design]));

const designsOf = (tiles: string) => [...tiles].flatMap((tile) => typed.get(tile) ?? []);

export const mahjong: TileSet = {
  // A small board uses only the first faces, so those are the least alike. No flower is here, or two would seem to match.
  ordinary: [...designsOf("🀄🀙🀐🀅🀀🀒🀆🀝🀇🀚🀗🀃🀡🀎🀔🀛🀂🀑🀠🀋🀘🀞🀁🀉🀓🀟🀍🀕🀜🀊🀖🀏🀈🀌"), named("lantern", LANTERN), named("fan", FAN)],
  bonus: TILES.slice(34),
  typed,
};
