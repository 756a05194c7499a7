import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ReadBoard } from "tsume-bridge";
import { Icon } from "../../shell/Icon";
import { facesOf } from "../board/faces";
import { TileArt, WallArt } from "../board/TileArt";
import { t as boardText } from "../board/text";
import { t } from "./text";
import type { Edit } from "./useDrawing";

interface Brush {
  edit: Edit;
  label: string;
  picture: ComponentChildren;
}

const isSame = (a: Edit, b: Edit | undefined) => a.edit === b?.edit && a.name === b.name;

/** The brushes for a typed board, and the one in hand. A name stays among them when its last tile is painted over. */
export function useBrushes(board: ReadBoard | undefined, wasDrawn: boolean) {
  const [picked, pick] = useState<Edit>();
  const palette = useRef(board?.palette);
  if (!wasDrawn || !palette.current) palette.current = board?.palette;
  const tiles = (palette.current?.names ?? []).map((name): Brush => {
    const face = palette.current?.own
      ? facesOf({ groups: [] }, [name]).of(0)
      : facesOf({ groups: board?.groups ?? [] }).of(Number(name));
    return { edit: { edit: "paint", name }, label: face.name, picture: <TileArt face={face} /> };
  });
  const eraser: Brush = { edit: { edit: "paint", name: "" }, label: t("editor.erase"), picture: <Icon name="close" /> };
  const brushes: Brush[] = [
    eraser,
    { edit: { edit: "wall" }, label: boardText("wall"), picture: <WallArt /> },
    ...tiles,
  ];
  const inHand = brushes.find(({ edit }) => isSame(edit, picked)) ?? tiles[0] ?? eraser;
  return { brushes, brush: inHand.edit, pick };
}

export function Palette({ brushes, brush, pick, disabled }: ReturnType<typeof useBrushes> & { disabled: boolean }) {
  return (
    <fieldset class="palette" aria-label={t("editor.palette")} disabled={disabled} data-rapid>
      {brushes.map(({ edit, label, picture }) => (
        <label key={`${edit.edit} ${edit.name}`}>
          <input
            type="radio"
            class="unseen-input"
            name="brush"
            aria-label={label}
            checked={isSame(edit, brush)}
            onChange={() => pick(edit)}
          />
          {picture}
        </label>
      ))}
    </fieldset>
  );
}
