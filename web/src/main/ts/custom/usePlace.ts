import { useLayoutEffect, useState } from "preact/hooks";
import type { Changes, PageState } from "../shell/pageState";
import { showAddress } from "../shell/route";
import { useDraftOf } from "../twist/useDraftOf";
import { addressOf, type PageProps } from "./puzzle";

/**
 * As `usePageState`, for an address that always names a puzzle. One that names nothing else opens the page as it was
 * left with that puzzle, or else as `fresh` says.
 */
export function usePlace(
  page: string,
  { puzzle, params }: PageProps,
  fresh: PageState = {},
): [PageState, (changes: Changes | ((place: PageState) => Changes)) => void] {
  const [draft, keep] = useDraftOf(`utsuro/custom/${page}`, `${puzzle.metric} ${puzzle.definition}`);
  const [place, setPlace] = useState(() => {
    const { puzzle: _text, metric: _metric, ...given } = params;
    const left = Object.fromEntries(new URLSearchParams(draft.place));
    return [given, left].find((state) => Object.keys(state).length > 0) ?? fresh;
  });
  useLayoutEffect(() => {
    showAddress(addressOf(puzzle, page, place));
    keep({ place: new URLSearchParams(place).toString() });
  }, [place]);
  return [
    place,
    (changes) => setPlace((before) => changed(before, typeof changes === "function" ? changes(before) : changes)),
  ];
}

function changed(state: PageState, changes: Changes): PageState {
  const given = Object.entries({ ...state, ...changes });
  return Object.fromEntries(given.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])));
}
