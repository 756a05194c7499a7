import type { Changes, PageState } from "../shell/pageState";
import { usePuzzleDraft } from "./puzzle";

/** A draft that belongs to one `basis`, such as the options that a form starts from. Under another it is empty. */
export function useDraftOf(name: string, basis: string): [PageState, (changes: Changes) => void, () => void] {
  const [{ basis: kept, ...state }, keep] = usePuzzleDraft(name);
  const emptied = Object.fromEntries(Object.keys(state).map((field) => [field, undefined]));
  return [
    kept === basis ? state : {},
    (changes) => keep({ ...(kept === basis ? {} : emptied), ...changes, basis }),
    () => keep({ ...emptied, basis: undefined }),
  ];
}
