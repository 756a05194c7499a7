import type { BoardView } from "tsume-bridge";
import { language } from "../../shell/language";
import type { Art, Group } from "./art";
import { chosenSet, ownPictures, usualSet } from "./look";
import { loadedSets, tileSet } from "./sets/load";
import type { Design } from "./sets/TileSet";
import { t } from "./text";

const FIRST_BONUS_FACE = 35;
export const BONUS_GROUPS: Partial<Record<string, Group>> = { "35,36,37,38": "flower", "39,40,41,42": "season" };
const MAHJONG_CHARACTER = /^[\u{1f000}-\u{1f029}]\p{Variation_Selector}?$/u;

/** The names that someone typed, by face. */
export type Names = Partial<Record<number, string>>;

/** How a tile is drawn and spoken. It has no art while its set loads. */
export interface Face {
  name: string;
  art: Art | undefined;
  group?: Group;
}

export function isSameFace(a: Face | undefined, b: Face | undefined): boolean {
  return a === b || (a?.name === b?.name && a?.art === b?.art && a?.group === b?.group);
}

function groupName(group: Group): string {
  return typeof group === "number" ? t("group.numbered", { group }) : t(`group.${group}`);
}

function typedDesign(name: string): Design | undefined {
  const written = { name: () => name, art: name };
  if (!MAHJONG_CHARACTER.test(name)) return written;
  const mahjong = tileSet("mahjong");
  return mahjong && (mahjong.typed?.get([...name][0] ?? "") ?? written);
}

let latest: { inputs: unknown[]; faces: ReturnType<typeof designFaces> } | undefined;

/** Gives the faces of a board. They are the same objects from one tap to the next. */
export function facesOf(board: Pick<BoardView, "groups"> & { names?: Names }, names = board.names) {
  const looks = [language, chosenSet.current, usualSet, ownPictures, loadedSets].map(({ value }) => value);
  const inputs = [JSON.stringify([board.groups, names]), ...looks];
  if (!latest?.inputs.every((input, index) => input === inputs[index])) {
    latest = { inputs, faces: designFaces(board.groups, names) };
  }
  return latest.faces;
}

/** A page's own pictures come first, then typed names, then the set in use. */
function designFaces(groups: BoardView["groups"], names: Names | undefined) {
  const marks = groups.map((group, index) => BONUS_GROUPS[group.join()] ?? index + 1);
  const groupOf = (face: number) => marks[groups.findIndex((group) => group.includes(face))];
  const chosen = chosenSet.current.value;
  const usual = usualSet.value ?? (marks.includes("flower") ? "mahjong" : "shapes");
  const known = new Map<number, Face>();

  function designOf(face: number): Design | undefined {
    const picture = ownPictures.value?.[face];
    if (picture) return { name: () => t("tile.picture", { face }), art: { picture } };
    const typed = names?.[face];
    if (typed !== undefined) return typedDesign(typed);
    const set = tileSet(chosen === "auto" ? usual : chosen);
    if (!set) return undefined;
    const design = typeof groupOf(face) === "string" ? set.bonus[face - FIRST_BONUS_FACE] : set.ordinary[face - 1];
    return design ?? { name: () => t("tile.numbered", { face }), art: String(face) };
  }

  function of(face: number): Face {
    const found = known.get(face);
    if (found) return found;
    const [design, group] = [designOf(face), groupOf(face)];
    const name = design?.name() ?? t("tile.numbered", { face });
    const made = { name: group ? `${name} (${groupName(group)})` : name, art: design?.art, group };
    known.set(face, made);
    return made;
  }

  /** What to call any tile of a kind. A kind has the number of one of its faces. */
  function kindName(kind: number): string {
    const { name, group } = of(kind);
    return group ? groupName(group) : name;
  }

  return { of, kindName };
}
