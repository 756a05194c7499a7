import type { LayoutArrow, PictureView } from "tsume-bridge";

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
