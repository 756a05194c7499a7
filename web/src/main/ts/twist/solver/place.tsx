import { Button } from "../../shell/Button";
import type { Changes, PageState } from "../../shell/pageState";
import { t } from "../text";

/** How far a solution of `total` moves has been followed. */
export function stepOf({ step }: PageState, total: number): number {
  return Math.max(0, Math.min(total, Number.parseInt(step ?? "", 10) || 0));
}

/** Sets the solver's position and step aside, for {@link BringBack}, as another takes their place. */
export function setAside({ position, step }: PageState): Changes {
  return position === undefined ? {} : { before: position, beforeStep: step, step: undefined };
}

/** Swaps the position with the one set aside, so that pressing it is never a loss either. */
export function BringBack({ place, onChange }: { place: PageState; onChange(changes: Changes): void }) {
  const { before, beforeStep } = place;
  if (before === undefined) return null;
  const swapped = { before: undefined, beforeStep: undefined, ...setAside(place), position: before, step: beforeStep };
  return (
    <Button
      label={t("bringBack")}
      icon="undo"
      onClick={() => onChange({ ...swapped, placed: undefined, typed: undefined })}
    />
  );
}
