import "./viewport.css";
import type { ComponentChildren } from "preact";
import { IconButton } from "../../shell/Icon";
import { t } from "../text";
import { Signposts } from "./Signposts";
import type { Zoom } from "./useZoom";

const ZOOM_STEP = 1.5;

interface Props {
  zoom: Zoom;
  /** Names a board with no buttons of its own, and lets the keyboard reach it to pan. */
  label?: string;
  children: ComponentChildren;
}

/** The frame in which a board is zoomed and panned. It fills the positioned element round it. */
export function Viewport({ zoom, label, children }: Props) {
  const zoomed = zoom.scale > 1;
  return (
    <>
      <div
        ref={zoom.frame}
        class="board-frame"
        data-zoomed={zoomed}
        {...(zoomed && label && { role: "group", "aria-label": label, tabIndex: 0 })}
        {...zoom.handlers}
      >
        {children}
      </div>
      {zoomed && zoom.sought.length > 0 && <Signposts zoom={zoom} />}
    </>
  );
}

export function ZoomButtons({ zoom: { scale, most, zoomTo } }: { zoom: Zoom }) {
  if (most === 1) return null;
  return (
    <div class="zoom-buttons">
      <IconButton
        rapid
        icon="minus"
        label={t("zoomOut")}
        disabled={scale <= 1}
        onClick={() => zoomTo(scale / ZOOM_STEP)}
      />
      <IconButton
        rapid
        icon="plus"
        label={t("zoomIn")}
        disabled={scale >= most}
        onClick={() => zoomTo(scale * ZOOM_STEP)}
      />
    </div>
  );
}
