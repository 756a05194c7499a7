import "./board.css";
import { puzzle } from "../puzzle";
import { spokenPosition } from "../speech";
import { t } from "../text";
import { DiscPicture } from "./DiscPicture";
import { GridPicture } from "./GridPicture";
import type { DrawingProps, PictureProps } from "./PictureProps";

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
