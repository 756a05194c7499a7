import "./atlas.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { AtlasScreenListing, AtlasScreenSection } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { ErrorPage } from "../../shell/ErrorPage";
import { Icon, IconButton } from "../../shell/Icon";
import { type PageState, useDraft } from "../../shell/pageState";
import { showAddress } from "../../shell/route";
import { describeProblem } from "../../shell/text";
import { useKeptScroll } from "../keptScroll";
import { depths, pageAddress, puzzle } from "../puzzle";
import { count, mateIn, t, usePuzzleTitle } from "../text";
import { CaseCards, type Ticks } from "./CaseCards";
import { DistanceChart } from "./DistanceChart";

const LONGEST_SHORT_SOLUTION = 2;

interface DepthProps {
  section: AtlasScreenSection;
  ticks: Ticks;
  onPage(page: number): void;
}

function Pager({ section: { page, pages }, onPage }: Omit<DepthProps, "ticks">) {
  return (
    <div class="ut-pager" aria-live="polite" data-rapid>
      <IconButton icon="back" label={t("pageBack")} disabled={page === 1} onClick={() => onPage(page - 1)} />
      {count(page)}/{count(pages)}
      <IconButton icon="forward" label={t("pageOn")} disabled={page === pages} onClick={() => onPage(page + 1)} />
    </div>
  );
}

function Depth({ section, ticks, onPage }: DepthProps) {
  const { depth, caseCount, pages } = section;
  return (
    <section class={depth > LONGEST_SHORT_SOLUTION ? "ut-depth ut-long" : "ut-depth"}>
      <div class="ut-heading">
        <div>
          <h2>{depth === depths().at(-1) ? t("atlas.worst", { n: depth }) : mateIn(depth)}</h2>
          <p class="muted">
            {t("atlas.counts", { positions: count(puzzle().counts[depth] ?? 0), cases: count(caseCount) })}
          </p>
        </div>
        {depth > 0 && (
          <a class="button" href={pageAddress("drill", `depth=${depth}`)}>
            {t("drillAll")}
          </a>
        )}
      </div>
      {pages > 1 && <Pager section={section} onPage={onPage} />}
      <CaseCards key={section.page} section={section} ticks={ticks} />
    </section>
  );
}

function DrillTicked({ ticked, onClear }: { ticked: string[]; onClear(): void }) {
  if (ticked.length === 0) return null;
  return (
    <div class="ut-picked">
      <a class="button primary" href={pageAddress("drill", { cases: ticked.join() })}>
        {t("drillPicked", { n: ticked.length })}
      </a>
      <button type="button" class="button" onClick={onClear}>
        {t("clear")}
      </button>
    </div>
  );
}

interface Props {
  listing: AtlasScreenListing;
  onPage(page: number): void;
}

function Atlas({ listing, onPage }: Props) {
  usePuzzleTitle(t("tab.atlas"));
  useKeptScroll();
  // A draft, and no part of the address, so that the ticks of several distances make one drill.
  const [{ cases: kept }, keep] = useDraft(`${puzzle().identity}/atlas/ticked`);
  const ticks = useSignal(kept ? kept.split(",") : []);
  useSignalEffect(() => keep({ cases: ticks.value.join() || undefined }));
  // The same nodes each time, so that a tick does not redraw thousands of diagrams.
  const sections = useMemo(
    () => listing.sections.map((section) => <Depth key={section.depth} {...{ section, ticks, onPage }} />),
    [listing],
  );
  return (
    <div
      class={listing.paged ? "page stack ut-wide ut-paged" : "page stack ut-wide"}
      style={{ "--ut-symmetries": listing.symmetries }}
    >
      <div class="ut-heading">
        <h1>{t("tab.atlas")}</h1>
        <a class="button" href={pageAddress("sheet")}>
          <Icon name="print" />
          {t("sheet")}
        </a>
      </div>
      <DistanceChart chosen={listing.sections.length === 1 ? listing.sections[0]?.depth : undefined} />
      <p class="muted">
        {listing.symmetries > 1 && t("atlas.case")} {t(puzzle().discs ? "atlas.how" : "atlas.how.grid")}
      </p>
      {sections}
      <DrillTicked
        ticked={ticks.value}
        onClear={() => {
          ticks.value = [];
        }}
      />
    </div>
  );
}

/** An atlas that is read a page at a time opens where it was left. */
export function AtlasPage({ params }: { params: PageState }) {
  const [left, keep] = useDraft(`${puzzle().identity}/atlas`);
  const show = (place: PageState) => twist.trySend("twist-atlas", "show", place);
  const [reply, setReply] = useState(() => {
    const asLeft = Object.keys(params).length === 0 && left.depth ? show(left) : undefined;
    return asLeft?.view ? asLeft : show(params);
  });
  const paged = reply.view?.paged ? reply.view.sections[0] : undefined;
  useLayoutEffect(() => {
    if (!paged) return;
    keep({ depth: paged.depth, page: paged.page });
    showAddress(pageAddress("atlas", `depth=${paged.depth}&page=${paged.page}`));
  }, [paged]);

  function turnTo(page: number) {
    setReply(show({ depth: String(paged?.depth), page: String(page) }));
    // The pager sticks to the top of the window, and so stays under the finger.
    const top = document.querySelector(".ut-depth > .ut-heading")?.getBoundingClientRect().bottom ?? 0;
    if (top < 0) scrollBy(0, top);
  }

  if (reply.problem) return <ErrorPage message={describeProblem(reply.problem)} wayOn={pageAddress("atlas")} />;
  return <Atlas listing={reply.view} onPage={turnTo} />;
}
