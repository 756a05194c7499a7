import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { CardView, Diagram, Playback } from "tsume-bridge";
import { LinkButton } from "../../shell/Button";
import { Dialog } from "../../shell/Dialog";
import { route } from "../../shell/route";
import { puzzle } from "../puzzle";
import { Cues, saving } from "./Card";
import { Player } from "./Player";

export interface Showing {
  title: string;
  diagram: Diagram & Partial<Playback>;
  card?: CardView;
  /** A way on from the dialog. */
  link?: { label: string; href: string };
}

const showing = signal<Showing>();

export function play(shown: Showing): void {
  showing.value = shown;
}

function close(): void {
  showing.value = undefined;
}

/** Plays, large, whichever diagram of the page was tapped. */
export function PlayerDialog() {
  useLayoutEffect(() => close, [route.value]);
  if (!showing.value) return null;
  const { title, diagram, card, link } = showing.value;
  return (
    <Dialog title={title} onClose={close}>
      <Player playback={{ target: puzzle().goal, chunks: [], ...diagram }} />
      {card && (
        <div>
          <Cues card={card} />
          <p class="muted">{saving(card)}</p>
        </div>
      )}
      {link && <LinkButton {...link} />}
    </Dialog>
  );
}
