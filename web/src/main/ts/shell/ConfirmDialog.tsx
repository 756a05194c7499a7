import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  consequence: string;
  /** The label of the way out that changes nothing. */
  keep: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before a step that cannot be taken back. */
export function ConfirmDialog({ title, consequence, keep, action, onConfirm, onClose }: Props) {
  function confirm() {
    onClose();
    onConfirm();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{consequence}</p>
      <div class="row choices">
        <Button label={action} onClick={confirm} />
        <Button label={keep} primary onClick={onClose} />
      </div>
    </Dialog>
  );
}
