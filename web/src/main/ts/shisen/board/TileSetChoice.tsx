import "./tile-set-choice.css";
import { Segmented } from "../../shell/Segmented";
import { chosenSet } from "./look";
import { t } from "./text";

export function TileSetChoice() {
  return (
    <Segmented
      legend={t("tiles")}
      options={chosenSet.options}
      value={chosenSet.current.value}
      onChange={chosenSet.set}
      label={(option) => t(`set.${option}`)}
    />
  );
}
