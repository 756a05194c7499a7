/**
 * The site's one rule for double taps: the second tap does nothing, wherever it lands. Only what is meant to be tapped
 * quickly, such as tiles, turns and steps, is marked `data-rapid`, and takes a second tap that follows one of its kind.
 */

/** From one tap's release to the next one's press. A mouse goes by the system's own setting instead. */
const DOUBLE_TAP_MILLIS = 350;
const DOUBLE_TAP_PIXELS = 32;

let lastRelease: PointerEvent | undefined;
let press = { rapid: false, followsRapid: false, byMouse: false, ignored: false };

function isRapid({ target }: Event): boolean {
  return target instanceof Element && target.closest("[data-rapid]") !== null;
}

function followsClosely(event: MouseEvent): boolean {
  return (
    lastRelease !== undefined &&
    event.timeStamp - lastRelease.timeStamp < DOUBLE_TAP_MILLIS &&
    Math.hypot(event.clientX - lastRelease.clientX, event.clientY - lastRelease.clientY) < DOUBLE_TAP_PIXELS
  );
}

function ignoreUnlessRapid(): void {
  press.ignored = !(press.rapid && press.followsRapid);
}

function onPointerDown(event: PointerEvent): void {
  const followsRapid = press.rapid && !press.ignored;
  press = { rapid: isRapid(event), followsRapid, byMouse: event.pointerType === "mouse", ignored: false };
  if (!press.byMouse && followsClosely(event)) ignoreUnlessRapid();
  if (press.ignored) event.stopPropagation();
}

function onMouseDown(event: MouseEvent): void {
  if (press.byMouse && event.detail > 1) ignoreUnlessRapid();
  // Keeps the focus, and a phone's keyboard, away from a field that has just appeared.
  if (press.ignored && !press.byMouse && event.target !== document.activeElement) event.preventDefault();
}

function onPointerUp(event: PointerEvent): void {
  lastRelease = event;
  if (press.ignored) event.stopPropagation();
}

function onClick(event: MouseEvent): void {
  // Tiles and turns act before their click, which then lands on whatever they brought up.
  const strayed = press.rapid && !isRapid(event);
  // Keyboards, screen readers and scripts click without a press.
  const endsPress = event.detail > 0 && followsClosely(event);
  if (endsPress && (press.ignored || strayed)) {
    event.preventDefault();
    event.stopPropagation();
  }
}

function onKeyDown(event: KeyboardEvent): void {
  const onControl = event.target instanceof Element && event.target.matches("a, button");
  if (event.repeat && event.key === "Enter" && onControl && !isRapid(event)) event.preventDefault();
}

export function ignoreDoubleTaps(): void {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}
