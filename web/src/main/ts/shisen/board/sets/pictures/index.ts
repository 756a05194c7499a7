import { translator } from "../../../../shell/language";
import { type Design, ORDINARY_FACES, type TileSet } from "../TileSet";
import messages from "./messages.json";

const t = translator(messages);

/** The messages list the emoji in the order of the faces. */
const designs = (Object.keys(messages) as (keyof typeof messages)[]).map(
  // Without the selector, some devices draw the oldest emoji as plain signs.
  (emoji): Design => ({ name: () => t(emoji), art: `${emoji}\ufe0f` }),
);

export const pictures: TileSet = { ordinary: designs.slice(0, ORDINARY_FACES), bonus: designs.slice(ORDINARY_FACES) };
