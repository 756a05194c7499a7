import "./board.css";
import type { DiagramArrow } from "tsume-bridge";
import { puzzle } from "../puzzle";
import { spokenPosition, t } from "../text";
import { DiscPicture } from "./DiscPicture";
import { GridPicture } from "./GridPicture";

/** The turn that led to a position. A new `serial` plays it again. */
export interface Spin {
  move: string;
  serial: number;
  backwards?: boolean;
}

export interface PictureProps {
  /** Null leaves the board empty. */
  position: string | null;
  /** The position to reach, if it is not the goal. */
  target?: string;
  spin?: Spin;
  /** A solution's numbered arrows, which only discs have. */
  arrows?: DiagramArrow[];
  /** The number of the arrow to stress. */
  stressed?: number;
  /** Turns to mark where there are no `arrows`. A grid has room for the first only. */
  marked?: string[];
}

/** Always draws the present position. A turn is only an entrance, so the next turn never has to wait for it. */
export function Picture(props: PictureProps) {
  const { discs } = puzzle();
  const label = (props.position && spokenPosition(props.position)) || t("emptyBoard");
  return discs ? (
    <DiscPicture {...props} figure={discs} label={label} />
  ) : (
    <GridPicture {...props} grid={puzzle()} label={label} />
  );
}
