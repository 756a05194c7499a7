import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";
import { t } from "./text";

export const openDialogs = signal(0);

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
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
    <dialog ref={dialog} aria-labelledby={titleId} closedby="any">
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}
