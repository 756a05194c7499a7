import "./confetti.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { afterPaint } from "../../shell/afterPaint";
import { reducedMotion } from "../../shell/settings";

const PIECES = 64;
const COLOURS = ["#ffd666", "#ff6a4d", "#5fd4b0", "#7db8ff", "#ff8fc2", "#fffbf1"];

function scatter(): string[] {
  const between = (least: number, most: number) => least + Math.random() * (most - least);
  return Array.from({ length: PIECES }, (_, index) => {
    const side = index % 2 ? 1 : -1;
    const flight = `--side:${side};--reach:${between(10, 85)}cqw;--height:${between(45, 100)}cqh`;
    return `${flight};--spin:${between(-900, 900)}deg;--time:${between(1.8, 2.9)}s;color:${COLOURS[(index >> 1) % COLOURS.length]}`;
  });
}

/** Two bursts from the table's lower corners. It takes no input, and its pieces fall out of sight. */
export function Confetti() {
  const [pieces, setPieces] = useState<string[]>([]);
  useLayoutEffect(() => afterPaint(() => setPieces(scatter())), []);
  if (reducedMotion.value) return null;
  return (
    <div class="confetti">
      {pieces.map((style) => (
        <i key={style} style={style} />
      ))}
    </div>
  );
}
