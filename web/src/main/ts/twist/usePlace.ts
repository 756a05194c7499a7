import { useLayoutEffect, useState } from "preact/hooks";
import { type Changes, type PageState, useDraft } from "../shell/pageState";
import { showAddress } from "../shell/route";
import { pageAddress, puzzle } from "./puzzle";

/**
 * As `usePageState`, for one of the open puzzle's pages. An address with no `params` of the page's own opens it as it
 * was left with this puzzle.
 */
export function usePlace(page: string, params: PageState): [PageState, (changes: Changes) => void] {
  const [draft, keep] = useDraft(`${puzzle().identity}/${page}`);
  const [box] = useState({ place: Object.keys(params).length > 0 ? params : draft });

  function change(changes: Changes): void {
    const given = Object.entries({ ...box.place, ...changes }).filter(([, value]) => value !== undefined);
    const dropped = Object.keys({ ...draft, ...box.place }).map((name) => [name, undefined]);
    box.place = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
    keep({ ...Object.fromEntries(dropped), ...box.place });
    showAddress(pageAddress(page, box.place));
  }

  useLayoutEffect(() => {
    if (box.place === draft) showAddress(pageAddress(page, draft));
  }, []);
  return [box.place, change];
}
