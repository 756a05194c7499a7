import type { ReadBoardPalette as Brushes } from "tsume-bridge";
import { Icon } from "../../shell/Icon";
import { TileArt } from "../board/TileArt";
import { nameOf, t } from "./text";

export const ERASER = "";

interface Props {
  palette: Brushes;
  brush: string;
  disabled: boolean;
  onPick(brush: string): void;
}

export function Palette({ palette, brush, disabled, onPick }: Props) {
  return (
    <fieldset class="palette" aria-label={t("editor.palette")} disabled={disabled} data-rapid>
      {[ERASER, ...palette.names].map((name) => {
        const [kind, own] = palette.own ? [0, name] : [Number(name), undefined];
        return (
          <label key={name}>
            <input
              type="radio"
              class="unseen-input"
              name="brush"
              aria-label={name === ERASER ? t("editor.erase") : nameOf(kind, { [kind]: own })}
              checked={name === brush}
              onChange={() => onPick(name)}
            />
            {name === ERASER ? <Icon name="close" /> : <TileArt kind={kind} name={own} />}
          </label>
        );
      })}
    </fieldset>
  );
}
