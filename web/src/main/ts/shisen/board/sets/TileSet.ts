import type { Art } from "../art";

export const ORDINARY_FACES = 36;

export interface Design {
  name(): string;
  art: Art;
}

export interface TileSet {
  /** For faces from 1, of which no two may look as if they matched. */
  ordinary: Design[];
  /** Four flowers and four seasons, for faces 35 to 42 where the rules group them. */
  bonus: Design[];
  /** By the character that stands for it in a typed board. */
  typed?: Map<string, Design>;
}
