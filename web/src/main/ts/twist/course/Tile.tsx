import type { ComponentChildren } from "preact";
import type { CardView } from "tsume-bridge";
import { Picture } from "../board/Picture";
import { play, type Showing } from "./PlayerDialog";
import { cardName } from "./text";

/** A small diagram that plays when it is tapped. */
export function Tile({ children, ...showing }: Showing & { children?: ComponentChildren }) {
  const { position, target, arrows, moves } = showing.diagram;
  return (
    <button type="button" class="ut-tile" aria-haspopup="dialog" data-position={position} onClick={() => play(showing)}>
      <Picture position={position} target={target} arrows={arrows} marked={moves} />
      {children}
    </button>
  );
}

export function CardTile(props: { card: CardView; link?: Showing["link"]; children?: ComponentChildren }) {
  return <Tile title={cardName(props.card)} diagram={props.card.playback} {...props} />;
}
