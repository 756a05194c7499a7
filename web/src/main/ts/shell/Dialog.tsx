import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";
import { openDialogs } from "./openDialogs";
import { t } from "./text";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** The browser's own `closedby` would also close it on the second half of the double tap that opened it. */
function closeOnBackdropTap(dialog: HTMLDialogElement): void {
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    pressedOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && pressedOutside && dialog.close());
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const element = dialog.current;
    const closedByUser = () => close.current();
    element?.addEventListener("close", closedByUser);
    if (element) closeOnBackdropTap(element);
    element?.showModal();
    openDialogs.value++;
    return () => {
      element?.removeEventListener("close", closedByUser);
      // Closing, unlike removing, gives the focus back to where it was.
      element?.close();
      openDialogs.value--;
    };
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId}>
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}
