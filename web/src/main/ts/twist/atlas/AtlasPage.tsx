import "./atlas.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { AtlasScreenListing } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { Button, LinkButton } from "../../shell/Button";
import type { PageState } from "../../shell/pageState";
import { showAddress } from "../../shell/route";
import { Stepper } from "../parts/inputs";
import { Heading, Page, Refused } from "../parts/Page";
import { depths, pageAddress, puzzle, usePuzzleDraft } from "../puzzle";
import { count, mateIn, t } from "../text";
import { CaseCards, type CasesProps } from "./CaseCards";
import { DistanceChart } from "./DistanceChart";

const LONGEST_SHORT_SOLUTION = 2;

function Depth({ section, ticks, onPage }: CasesProps & { onPage(page: number): void }) {
  const { depth, caseCount, page, pages } = section;
  return (
    <section class={depth > LONGEST_SHORT_SOLUTION ? "ut-depth ut-long" : "ut-depth"}>
      <Heading
        title={depth === depths().at(-1) ? t("atlas.worst", { n: depth }) : mateIn(depth)}
        about={t("atlas.counts", { positions: count(puzzle().counts[depth] ?? 0), cases: count(caseCount) })}
        action={depth > 0 && <LinkButton label={t("drillAll")} href={pageAddress("drill", { depth })} />}
      />
      {pages > 1 && (
        <div class="ut-pager" aria-live="polite">
          <Stepper unit="page" at={page} last={pages} goTo={onPage} />
        </div>
      )}
      <CaseCards key={page} section={section} ticks={ticks} />
    </section>
  );
}

function Atlas({ listing, onPage }: { listing: AtlasScreenListing; onPage(page: number): void }) {
  // A draft, and no part of the address, so that the ticks of several distances make one drill.
  const [{ cases }, keep] = usePuzzleDraft("atlas/ticked");
  const ticks = useSignal(cases ? cases.split(",") : []);
  useSignalEffect(() => keep({ cases: ticks.value.join() || undefined }));
  const n = ticks.value.length;
  // The same nodes each time, so that a tick does not redraw thousands of diagrams.
  const sections = useMemo(
    () => listing.sections.map((section) => <Depth key={section.depth} {...{ section, ticks, onPage }} />),
    [listing],
  );
  return (
    <Page
      tab={t("tab.atlas")}
      action={<LinkButton icon="print" label={t("sheet")} href={pageAddress("sheet")} />}
      class="stack ut-wide ut-atlas"
      data-paged={listing.paged || undefined}
      style={{ "--ut-symmetries": listing.symmetries }}
    >
      <DistanceChart chosen={listing.sections.length === 1 ? listing.sections[0]?.depth : undefined} />
      <p class="muted">
        {listing.symmetries > 1 && t("atlas.case")} {t(puzzle().discs ? "atlas.how" : "atlas.how.grid")}
      </p>
      {sections}
      {n > 0 && (
        <div class="ut-line ut-picked">
          <LinkButton
            primary
            label={t("drillPicked", { n })}
            href={pageAddress("drill", { cases: ticks.value.join() })}
          />
          <Button label={t("clear")} onClick={() => (ticks.value = [])} />
        </div>
      )}
    </Page>
  );
}

/** An atlas that is read a page at a time opens where it was left. */
export function AtlasPage({ params }: { params: PageState }) {
  const [left, keep] = usePuzzleDraft("atlas");
  const show = (place: PageState) => twist.trySend("twist-atlas", "show", place);
  const [reply, setReply] = useState(() => {
    const asLeft = Object.keys(params).length === 0 && left.depth ? show(left) : undefined;
    return asLeft?.view ? asLeft : show(params);
  });
  const paged = reply.view?.paged ? reply.view.sections[0] : undefined;
  useLayoutEffect(() => {
    if (!paged) return;
    keep({ depth: paged.depth, page: paged.page });
    showAddress(pageAddress("atlas", { depth: paged.depth, page: paged.page }));
  }, [paged]);

  function turnTo(page: number) {
    setReply(show({ depth: String(paged?.depth), page: String(page) }));
    // The pager sticks to the top of the window, and so stays under the finger.
    const top = document.querySelector(".ut-depth > .ut-bar")?.getBoundingClientRect().bottom ?? 0;
    if (top < 0) scrollBy(0, top);
  }

  if (reply.problem) return <Refused problem={reply.problem} page="atlas" />;
  return <Atlas listing={reply.view} onPage={turnTo} />;
}
