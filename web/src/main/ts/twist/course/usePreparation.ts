import { useEffect } from "preact/hooks";
import { twist } from "../../bridge/twist";

const PAUSE_MILLIS = 60;

/** Works out the ladder a slice at a time while the player reads, so that no lesson waits for it. */
export function usePreparation(): void {
  useEffect(() => {
    let timer = setTimeout(function slice() {
      if (!twist.send("twist-course", "prepare").ready) timer = setTimeout(slice, PAUSE_MILLIS);
    }, PAUSE_MILLIS);
    return () => clearTimeout(timer);
  }, []);
}
