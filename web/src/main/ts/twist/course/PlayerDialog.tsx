import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { CardView, Diagram, Playback } from "tsume-bridge";
import { LinkButton } from "../../shell/Button";
import { Dialog } from "../../shell/Dialog";
import { route } from "../../shell/route";
import { puzzle } from "../puzzle";
import { Cues, saving } from "./Card";
import { Player } from "./Player";
import { cardName } from "./text";

interface Showing {
  title: string;
  playback: Playback;
  card?: CardView;
  /** A way on from the dialog. */
  link?: { label: string; href: string };
}

const showing = signal<Showing>();

export function playDiagram(title: string, diagram: Diagram & Partial<Playback>, link?: Showing["link"]): void {
  showing.value = { title, playback: { target: puzzle().goal, chunks: [], ...diagram }, link };
}

export function playCard(card: CardView, link?: Showing["link"]): void {
  showing.value = { title: cardName(card), playback: card.playback, card, link };
}

function close(): void {
  showing.value = undefined;
}

/** Plays, large, whichever diagram of the page was tapped. */
export function PlayerDialog() {
  useLayoutEffect(() => close, [route.value]);
  if (!showing.value) return null;
  const { title, playback, card, link } = showing.value;
  return (
    <Dialog title={title} onClose={close}>
      <Player playback={playback} />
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
