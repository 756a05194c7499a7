import "./atlas.css";
import { IconButton } from "../shell/Icon";
import { useKeptScroll } from "../twist/keptScroll";
import { count, mateIn, t as utsuroText } from "../twist/text";
import { useAnswer } from "./ask";
import { Board } from "./Board";
import { addressOf, naming, type PageProps, type Placed, type Puzzle, turnOf } from "./puzzle";
import { SearchState } from "./SearchState";
import { t } from "./text";
import { usePlace } from "./usePlace";

type Diagram = Placed & { moves: string[] };

/** Atlas.java */
interface Leaf {
  depth: number;
  page: number;
  pages: number;
  symmetric: boolean;
  caseCount: number;
  cases: { number: number; diagrams: Diagram[] }[];
}

function Diagrams({ puzzle, diagrams }: { puzzle: Puzzle; diagrams: Diagram[] }) {
  return (
    <div class="cp-diagrams">
      {diagrams.map(({ position, cells, moves }) => (
        <a key={position} href={addressOf(puzzle, "solve", { position })} data-position={position}>
          <Board puzzle={puzzle} cells={cells} coming={turnOf(puzzle, moves[0])} />
          {moves.join(" ")}
        </a>
      ))}
    </div>
  );
}

function Cases({ puzzle, leaf }: { puzzle: Puzzle; leaf: Leaf }) {
  if (!leaf.symmetric) return <Diagrams puzzle={puzzle} diagrams={leaf.cases.flatMap(({ diagrams }) => diagrams)} />;
  return (
    <>
      <p class="muted">
        {utsuroText("atlas.counts", { positions: count(puzzle.counts[leaf.depth] ?? 0), cases: count(leaf.caseCount) })}
        <br />
        {t("cases")}
      </p>
      <div class="cp-cases">
        {leaf.cases.map(({ number, diagrams }) => (
          <section key={number} class="card cp-case">
            <h3>{utsuroText("caseName", { name: `${leaf.depth}-${number}` })}</h3>
            <Diagrams puzzle={puzzle} diagrams={diagrams} />
          </section>
        ))}
      </div>
    </>
  );
}

export function Atlas({ puzzle, params }: PageProps) {
  const [wanted, want] = usePlace("atlas", { puzzle, params });
  const answer = useAnswer<Leaf>("atlas", { ...wanted, ...naming(puzzle) });
  const { view: leaf, refusal } = answer;
  useKeptScroll(leaf !== undefined);
  const most = Math.max(...puzzle.counts);
  function turnTo(page: number) {
    want({ depth: leaf?.depth, page });
    scrollTo(0, 0);
  }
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
            onClick={() => want({ depth, page: undefined })}
          >
            <b>{depth}</b> <small>{count(positions)}</small>
          </button>
        ))}
      </fieldset>
      {refusal && <p role="alert">{refusal()}</p>}
      <SearchState answer={answer} />
      {leaf && (
        <>
          <div class="ut-heading cp-leaf">
            <h2>{mateIn(leaf.depth)}</h2>
            {leaf.depth > 0 && (
              <a href={addressOf(puzzle, "train", { depth: String(leaf.depth) })}>{utsuroText("drillAll")}</a>
            )}
            <span class="row" aria-live="polite" data-rapid>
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
          <Cases puzzle={puzzle} leaf={leaf} />
        </>
      )}
    </>
  );
}
