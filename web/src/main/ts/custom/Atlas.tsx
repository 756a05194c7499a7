import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "../shell/Icon";
import { showAddress } from "../shell/route";
import { describeProblem } from "../shell/text";
import { count, mateIn, t as utsuroText } from "../utsuro/text";
import { Board } from "./Board";
import { addressOf, naming, type PageProps, type Placed, turnOf, useReply } from "./puzzle";
import { t } from "./text";

/** CustomScreen.java */
interface Leaf {
  depth: number;
  page: number;
  pages: number;
  diagrams: (Placed & { moves: string[] })[];
}

export function Atlas({ puzzle, params }: PageProps) {
  const [wanted, setWanted] = useState(params);
  const reply = useReply<Leaf>("atlas", { ...wanted, ...naming(puzzle) });
  useLayoutEffect(() => showAddress(addressOf(puzzle, "atlas", wanted)), [wanted]);
  const leaf = reply?.view;
  const most = Math.max(...puzzle.counts);
  const turnTo = (page: number) => setWanted({ depth: String(leaf?.depth), page: String(page) });
  return (
    <>
      <fieldset class="cp-census">
        <legend class="muted">{utsuroText("atlas.chart")}</legend>
        {puzzle.counts.map((positions, depth) => (
          <button
            key={depth}
            type="button"
            aria-pressed={depth === leaf?.depth}
            aria-label={`${utsuroText("options.depthLabel", { n: depth })}: ${count(positions)}`}
            style={{ "--cp-share": `${(100 * positions) / most}%` }}
            onClick={() => setWanted({ depth: String(depth) })}
          >
            <b>{depth}</b> <small>{count(positions)}</small>
          </button>
        ))}
      </fieldset>
      {reply?.problem && <p role="alert">{describeProblem(reply.problem)}</p>}
      {leaf && (
        <>
          <div class="ut-heading cp-leaf">
            <h2>{mateIn(leaf.depth)}</h2>
            {leaf.depth > 0 && (
              <a href={addressOf(puzzle, "train", { depth: String(leaf.depth) })}>{utsuroText("drillAll")}</a>
            )}
            <span class="row" aria-live="polite">
              <IconButton
                icon="back"
                label={t("pageBack")}
                disabled={leaf.page === 1}
                onClick={() => turnTo(leaf.page - 1)}
              />
              {leaf.page}/{count(leaf.pages)}
              <IconButton
                icon="forward"
                label={t("pageOn")}
                disabled={leaf.page === leaf.pages}
                onClick={() => turnTo(leaf.page + 1)}
              />
            </span>
          </div>
          <div class="cp-diagrams">
            {leaf.diagrams.map(({ position, cells, moves }) => (
              <a key={position} href={addressOf(puzzle, "solve", { position })} data-position={position}>
                <Board puzzle={puzzle} cells={cells} coming={turnOf(puzzle, moves[0])} />
                {moves.join(" ")}
              </a>
            ))}
          </div>
        </>
      )}
    </>
  );
}
