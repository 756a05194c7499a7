/** Runs once the next frame is on the screen, so that the answer to a tap never waits for this work. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
