import "./board.css";
import type { LayoutArrow, PictureView } from "tsume-bridge";
import { puzzle } from "../puzzle";
import { spokenPosition } from "../speech";
import { t } from "../text";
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
  arrows?: LayoutArrow[];
  /** The number of the arrow to stress. */
  stressed?: number;
  /** Turns to mark where there are no `arrows`. A grid has room for the first only. */
  marked?: string[];
}

export type DrawingProps = PictureProps & { picture: PictureView; label: string };

/** A position of any puzzle. Only the open one may have a spin, arrows or marks. */
export function Drawing(props: DrawingProps) {
  const { discs } = props.picture;
  return discs ? <DiscPicture {...props} figure={discs} /> : <GridPicture {...props} />;
}

/** Always draws the present position. A turn is only an entrance, so the next turn never has to wait for it. */
export function Picture(props: PictureProps) {
  const label = (props.position && spokenPosition(props.position)) || t("emptyBoard");
  return <Drawing {...props} picture={puzzle()} label={label} />;
}
