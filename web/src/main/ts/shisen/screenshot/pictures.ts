import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ReadingView } from "tsume-bridge";
import { readQuery, writeQuery } from "../../shell/query";
import { usePictures } from "../board/look";
import { edgesOf, paint, useImage } from "./image";
import { lend, lent } from "./lent";

async function cutOut(image: HTMLImageElement, [face, box]: [string, string]): Promise<[string, string]> {
  const canvas = document.createElement("canvas");
  paint(canvas, image, edgesOf(box));
  const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return [face, file ? URL.createObjectURL(file) : ""];
}

/** Lets the solver page and the game draw this reading's board with the screenshot's own tiles. */
export function useLending(shot: string | undefined, view: ReadingView | undefined): void {
  useLayoutEffect(() => {
    if (view?.queries) lend({ shot, tiles: readQuery(view.queries.play).tiles, boxes: writeQuery(view.pictures) });
  }, [shot, view]);
}

/** Draws every board of the page with the tiles of this screenshot, and says whether it is still there. */
export function useLentPictures(shot: string | undefined): boolean {
  const loan = shot ? lent() : {};
  const image = useImage(loan.shot === shot ? shot : undefined);
  const [urls, setUrls] = useState<Record<number, string>>();
  useEffect(() => {
    if (!(image instanceof Image)) return;
    const cutting = Promise.all(Object.entries(readQuery(loan.boxes ?? "")).map((face) => cutOut(image, face)));
    cutting.then((faces) => setUrls(Object.fromEntries(faces)));
    return () => {
      cutting.then((faces) => {
        for (const [, url] of faces) URL.revokeObjectURL(url);
      });
    };
  }, [image, loan.boxes]);
  usePictures(image instanceof Image ? urls : undefined);
  return image instanceof Image;
}

export function LentPictures({ shot }: { shot: string | undefined }) {
  useLentPictures(shot);
  return null;
}
