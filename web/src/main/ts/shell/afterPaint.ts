let queue: (() => void)[] | undefined;

/**
 * Runs once the next frame is on the screen, so that the answer to a tap never waits for this work. The work of one frame
 * shares a task, and so one render.
 */
export function afterPaint(work: () => void): void {
  if (!queue) {
    const due: (() => void)[] = [];
    queue = due;
    requestAnimationFrame(() => {
      queue = undefined;
      setTimeout(() => {
        for (const job of due) job();
      });
    });
  }
  queue.push(work);
}
