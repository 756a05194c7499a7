import { useLayoutEffect, useRef } from "preact/hooks";
import { type Edges, paint } from "./image";

export function Crop({ image, edges }: { image: HTMLImageElement; edges: Edges }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, image, edges);
  }, [image, ...edges]);
  return <canvas ref={canvas} class="shot-crop" />;
}
