import type { ReadBoardPalette as Brushes } from "tsume-bridge";
import { Icon } from "../../shell/Icon";
import { facesOf } from "../board/faces";
import { TileArt } from "../board/TileArt";
import { t } from "./text";

export const ERASER = "";

interface Props {
  palette: Brushes;
  groups: number[][];
  brush: string;
  disabled: boolean;
  onPick(brush: string): void;
}

export function Palette({ palette, groups, brush, disabled, onPick }: Props) {
  return (
    <fieldset class="palette" aria-label={t("editor.palette")} disabled={disabled} data-rapid>
      {[ERASER, ...palette.names].map((name) => {
        const face = palette.own ? facesOf({ groups: [] }, [name]).of(0) : facesOf({ groups }).of(Number(name));
        return (
          <label key={name}>
            <input
              type="radio"
              class="unseen-input"
              name="brush"
              aria-label={name === ERASER ? t("editor.erase") : face.name}
              checked={name === brush}
              onChange={() => onPick(name)}
            />
            {name === ERASER ? <Icon name="close" /> : <TileArt face={face} />}
          </label>
        );
      })}
    </fieldset>
  );
}
