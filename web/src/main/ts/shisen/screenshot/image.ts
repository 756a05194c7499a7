import { useEffect, useState } from "preact/hooks";
import { fetchKept } from "./kept";

export type Edges = [left: number, top: number, right: number, bottom: number];

export function edgesOf(box: string): Edges {
  const [left = 0, top = 0, right = 0, bottom = 0] = box.split(",").map(Number);
  return [left, top, right, bottom];
}

export function wholeOf(image: HTMLImageElement): Edges {
  return [0, 0, image.naturalWidth, image.naturalHeight];
}

/** Opens a file far enough to know its size. A browser decodes an image only when it is drawn. */
export function openImage(file: Blob): Promise<HTMLImageElement | undefined> {
  const image = new Image();
  const url = URL.createObjectURL(file);
  return new Promise<HTMLImageElement | undefined>((resolve) => {
    image.onload = () => resolve(image.naturalWidth > 0 ? image : undefined);
    image.onerror = () => resolve(undefined);
    image.src = url;
  }).finally(() => URL.revokeObjectURL(url));
}

/** Makes a canvas show a part of an image, pixel for pixel. */
export function paint(canvas: HTMLCanvasElement, image: HTMLImageElement, [left, top, right, bottom]: Edges) {
  canvas.width = right - left;
  canvas.height = bottom - top;
  // Keeps the pixels out of the graphics card, from which they come back slowly.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen?.drawImage(image, -left, -top);
  return pen;
}

/** Missing if the device has no room for so large a canvas. */
export function pixelsOf(image: HTMLImageElement): Int32Array | undefined {
  const bytes = paint(document.createElement("canvas"), image, wholeOf(image))?.getImageData(...wholeOf(image)).data;
  return bytes && new Int32Array(bytes.buffer);
}

/** The kept screenshot with this id. It is undefined until it has opened. */
export function useImage(id: string | undefined): HTMLImageElement | "gone" | undefined {
  const [opened, setOpened] = useState<{ id: string; image: HTMLImageElement | "gone" }>();
  useEffect(() => {
    let wanted = true;
    if (id) {
      fetchKept(id)
        .then((file) => file && openImage(file))
        .then((image) => wanted && setOpened({ id, image: image ?? "gone" }));
    }
    return () => {
      wanted = false;
    };
  }, [id]);
  return opened?.id === id ? opened?.image : undefined;
}
