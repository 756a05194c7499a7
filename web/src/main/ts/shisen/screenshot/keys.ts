const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Takes an arrow key, and says how far it goes across and down. */
export function arrowStep(event: KeyboardEvent, length = 1): [number, number] | undefined {
  const arrow = event.altKey ? undefined : ARROWS[event.key];
  if (arrow) event.preventDefault();
  return arrow && [arrow[0] * length, arrow[1] * length];
}
