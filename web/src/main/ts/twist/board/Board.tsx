import "./screen.css";
import "./stage.css";
import type { ComponentChildren } from "preact";
import { puzzle } from "../puzzle";
import { t } from "../text";
import { turnableDiscs } from "./discs";
import { Picture } from "./Picture";
import type { PictureProps } from "./PictureProps";

/** A grid that is wider than this for its height, or has more columns, has its goal below it and not beside it. */
const BROAD_ASPECT = 1.7;
const BROAD_COLUMNS = 6;

interface Props extends PictureProps {
  /** Takes the place of the board. */
  instead?: ComponentChildren;
  /** Lies exactly over the picture. */
  overlay?: ComponentChildren;
  /** The turn controls, and anything that covers the whole board. */
  children?: ComponentChildren;
}

/** A picture that takes the room of a page's stage. Discs mark the goal themselves; a grid has it alongside. */
export function Board({ instead, overlay, children, ...picture }: Props) {
  const { discs, width, height, goal } = puzzle();
  const turnable = turnableDiscs();
  const broad = width > BROAD_ASPECT * height || width > BROAD_COLUMNS;
  const frame = (
    <div class="ut-frame">
      <Picture {...picture} />
      {overlay}
      {turnable && children}
    </div>
  );
  const room = (
    <div class="ut-room" data-goal={discs ? undefined : broad ? "below" : "beside"}>
      {frame}
      {!discs && (
        <figure class="ut-goal">
          <figcaption class="muted">{t("goal")}</figcaption>
          <Picture position={picture.target ?? goal} />
        </figure>
      )}
    </div>
  );
  return (
    <div class="ut-stage">
      <div class={turnable ? "ut-centred" : "ut-column ut-fitted"} hidden={Boolean(instead)}>
        {turnable ? frame : [room, children]}
      </div>
      {instead && <div class="ut-centred">{instead}</div>}
    </div>
  );
}
