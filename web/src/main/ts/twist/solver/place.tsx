import { Button } from "../../shell/Button";
import type { Changes, PageState } from "../../shell/pageState";
import { t } from "../text";

export const FRESH: Changes = {
  moves: undefined,
  step: undefined,
  before: undefined,
  beforeMoves: undefined,
  beforeStep: undefined,
};

/** How far a solution of `total` moves has been followed. */
export function stepOf({ step }: PageState, total: number): number {
  return Math.max(0, Math.min(total, Number.parseInt(step ?? "", 10) || 0));
}

/** Sets the solver's position, solution and step aside, for {@link BringBack}, as another takes their place. */
export function setAside({ position, moves, step }: PageState): Changes {
  return position === undefined ? {} : { ...FRESH, before: position, beforeMoves: moves, beforeStep: step };
}

/** Swaps the position with the one set aside, so that pressing it is never a loss either. */
export function BringBack({ place, onChange }: { place: PageState; onChange(changes: Changes): void }) {
  const { before, beforeMoves, beforeStep } = place;
  if (before === undefined) return null;
  const swapped = { ...FRESH, ...setAside(place), position: before, moves: beforeMoves, step: beforeStep };
  return (
    <Button
      label={t("bringBack")}
      icon="undo"
      onClick={() => onChange({ ...swapped, placed: undefined, typed: undefined })}
    />
  );
}
