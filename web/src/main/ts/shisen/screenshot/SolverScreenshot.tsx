import { useLayoutEffect } from "preact/hooks";
import { Button, LinkButton } from "../../shell/Button";
import { readQuery } from "../../shell/query";
import { lend, lent } from "./lent";
import { Picker } from "./Picker";
import { useLentPictures } from "./pictures";
import { t } from "./text";

/** Draws the solver page, and the game that it offers, with the tiles of a screenshot. Says whether it can. */
export function useScreenshotTiles(shot: string | undefined, gameQuery: string | undefined): boolean {
  const shown = useLentPictures(shot);
  useLayoutEffect(() => {
    if (shown && gameQuery) lend({ ...lent(), tiles: readQuery(gameQuery).tiles });
  }, [shown, gameQuery]);
  return shown;
}

/** The solver page's way to a screenshot: a new one, or the one that is kept. */
export function ScreenshotRow({ pictured, onPlain }: { pictured: boolean; onPlain(): void }) {
  return (
    <Picker>
      {lent().shot && <LinkButton label={t("back")} href="#/shisen/read" />}
      {pictured && <Button label={t("plain")} onClick={onPlain} />}
    </Picker>
  );
}
