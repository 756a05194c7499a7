import "./tile-set-choice.css";
import { Segmented } from "../../shell/Segmented";
import { chosenSet } from "./look";
import { tileSet } from "./sets/load";
import { TileArt } from "./TileArt";
import { t } from "./text";

const SAMPLE_FACE = { shapes: 18, mahjong: 1, pictures: 2 };

export function TileSetChoice() {
  return (
    <Segmented
      legend={t("tiles")}
      options={chosenSet.options}
      value={chosenSet.current.value}
      onChange={chosenSet.set}
      label={(option) => (
        <>
          {option !== "auto" && (
            <i class="tile-sample">
              <TileArt face={{ art: tileSet(option)?.ordinary[SAMPLE_FACE[option] - 1]?.art }} />
            </i>
          )}
          {t(`set.${option}`)}
        </>
      )}
    />
  );
}
