import { useMemo } from "preact/hooks";
import { lazy } from "../../shell/lazy";
import { readQuery } from "../../shell/query";
import { lent } from "./lent";

const LentPictures = lazy(async () => (await import("./pictures")).LentPictures);

/** Gives a game the tiles of the screenshot that its board was read from. Its address has no trace of them. */
export function GamePictures({ query }: { query: string }) {
  const shot = useMemo(() => {
    const { tiles } = readQuery(query);
    return tiles && lent().tiles === tiles ? lent().shot : undefined;
  }, [query]);
  return shot ? <LentPictures shot={shot} /> : null;
}
