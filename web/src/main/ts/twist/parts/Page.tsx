import type { ComponentChildren, ComponentProps } from "preact";
import { usePuzzleTitle } from "../text";
import { useKeptScroll } from "./keptScroll";

interface Titled {
  title: string;
  /** Stands at the far end of the title's line. */
  action?: ComponentChildren;
  children?: ComponentChildren;
}

/** A page that scrolls. `tab` names the browser's tab. */
export function Page({
  tab,
  title = tab,
  action,
  children,
  ...frame
}: Partial<Titled> & ComponentProps<"div"> & { tab: string }) {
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
