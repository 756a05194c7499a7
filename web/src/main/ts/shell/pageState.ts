import { useMemo, useState } from "preact/hooks";
import { send } from "../bridge/send";
import { readQuery, writeQuery } from "./query";
import { navigate, type Route, route, showAddress } from "./route";

export type PageState = Route["params"];
/** A name set to undefined is taken out. */
export type Changes = Record<string, string | number | undefined>;

function storedDraft(name: string): PageState {
  return readQuery(send("draft", "show", { name }).text);
}

function storeDraft(name: string, state: PageState): string {
  const text = writeQuery(state);
  send("draft", "keep", { name, text });
  return text;
}

/** Holds the state in a box, since two changes may come before one render. */
function useBox(open: () => PageState, inputs: unknown[]): [{ state: PageState }, (changes: Changes) => PageState] {
  const box = useMemo(() => ({ state: open() }), inputs);
  const [, redraw] = useState(box.state);
  function change(changes: Changes): PageState {
    const given = Object.entries({ ...box.state, ...changes }).filter(([, value]) => value !== undefined);
    box.state = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
    redraw(box.state);
    return box.state;
  }
  return [box, change];
}

/** What was typed or chosen in a form that has no address, such as a dialog. It outlasts the form and the tab. */
export function useDraft(name: string): [PageState, (changes: Changes) => void] {
  const [box, change] = useBox(() => storedDraft(name), [name]);
  return [box.state, (changes) => void storeDraft(name, change(changes))];
}

interface Page {
  /** That of its draft. */
  name: string;
  /** What its address says of its state. */
  params: PageState;
  address(query: string): string;
}

function routedPage(): Page {
  const { path, params } = route.value;
  return { name: path, params, address: (query) => `#/${path}${query && `?${query}`}` };
}

/**
 * What was typed, drawn, chosen or stepped to on this page. It lives in the address, which a reload, Back and a
 * discarded tab all bring back. A draft of it is stored too, so the bare address opens the page as it was left.
 *
 * @returns the state; a function that changes it in place; and one that changes it as a step that Back undoes
 */
export function usePageState(
  { name, params, address }: Page = routedPage(),
): [PageState, (changes: Changes) => void, (changes: Changes) => void] {
  const addressOf = (state: PageState) => address(storeDraft(name, state));

  function open(): PageState {
    if (Object.keys(params).length > 0) return params;
    const draft = storedDraft(name);
    showAddress(addressOf(draft));
    return draft;
  }

  const [box, change] = useBox(open, [route.value]);
  return [
    box.state,
    (changes) => showAddress(addressOf(change(changes))),
    (changes) => navigate(addressOf(change(changes))),
  ];
}
