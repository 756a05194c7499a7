import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SearchView, StudyScreenRoute } from "tsume-bridge";
import { askSearch } from "../../bridge/askSearch";
import type { Reply } from "../../bridge/types";
import { opened, puzzle } from "../puzzle";

type Progress = { position: string; running: boolean; reply?: Reply<SearchView> };

/**
 * Searches each position that comes, if the puzzle has no table, and passes on each shorter solution. It leaves alone
 * a solution that is being `followed` already.
 */
export function useSearch(route: StudyScreenRoute | undefined, followed: boolean, onShorter: (moves: string) => void) {
  const [progress, setProgress] = useState<Progress>();
  const drop = useRef<() => void>(undefined);

  function stop() {
    drop.current?.();
    setProgress((last) => last && { ...last, running: false });
  }

  function start(further?: true) {
    if (!route) return;
    const { position } = route;
    let moves = route.moves.join(" ");
    setProgress({ position, running: true });
    const question = { ...opened.value?.source, position, moves, further };
    drop.current = askSearch("twist-search", "solve", question, (reply, last) => {
      const found = reply.view?.moves.join(" ") ?? moves;
      if (found !== moves) onShorter(found);
      moves = found;
      setProgress({ position, running: !last, reply });
    });
  }

  useLayoutEffect(() => {
    if (puzzle().hasTable) return;
    if (!followed && route?.standing !== "shortest") start();
    return () => {
      drop.current?.();
      setProgress(undefined);
    };
  }, [route?.position]);

  const { running = false, reply } = progress && progress.position === route?.position ? progress : {};
  return {
    running,
    standing: reply?.view?.standing ?? route?.standing,
    atLeast: reply?.view?.atLeast ?? 0,
    percent: reply?.view?.percent ?? 0,
    problem: reply?.problem,
    stop,
    goFurther: () => start(true),
  };
}
