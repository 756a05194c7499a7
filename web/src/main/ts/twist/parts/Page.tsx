import type { ComponentChildren, ComponentProps } from "preact";
import type { Problem } from "../../bridge/types";
import { Button } from "../../shell/Button";
import { ErrorPage } from "../../shell/ErrorPage";
import { describeProblem } from "../../shell/text";
import { pageAddress } from "../puzzle";
import { t, usePuzzleTitle } from "../text";
import { useKeptScroll } from "./keptScroll";

interface Titled {
  title: string;
  /** Stands at the far end of the title's line. */
  action?: ComponentChildren;
  children?: ComponentChildren;
}

type PageProps = Partial<Titled> & ComponentProps<"div"> & { tab: string };

/** A page that scrolls. `tab` names the browser's tab. */
export function Page({ tab, title = tab, action, children, ...frame }: PageProps) {
  usePuzzleTitle(tab);
  useKeptScroll();
  return (
    <div {...frame} class={`page ${frame.class}`}>
      <div class="ut-bar">
        <h1>{title}</h1>
        {action}
      </div>
      {children}
    </div>
  );
}

/** Opens a part of a page. Its children stand before the title. */
export function Heading({ title, about, action, children }: Titled & { about?: string }) {
  return (
    <div class="ut-bar">
      {children}
      <div class="wide">
        <h2>{title}</h2>
        {about && <p class="muted">{about}</p>}
      </div>
      {action}
    </div>
  );
}

export function Section({ title, action, children, ...section }: Titled & ComponentProps<"section">) {
  return (
    <section class="card stack" {...section}>
      <div class="ut-bar">
        <h2>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

export function PrintButton({ primary }: { primary?: boolean }) {
  return <Button primary={primary} icon="print" label={t("print")} onClick={() => print()} />;
}

/** Says what is wrong with an address, and leads to a bare `page` of the open puzzle. */
export function Refused({ problem, page }: { problem: Problem; page: string }) {
  return <ErrorPage message={describeProblem(problem)} wayOn={pageAddress(page)} />;
}
