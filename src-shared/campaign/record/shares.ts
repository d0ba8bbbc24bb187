// Strength that is lost or regained as a share of what some units have.
import { best, total } from '../../core/totals';
import { strengthOf } from './books';
import type { Campaign, Unit } from './campaign';
import { LogWriter } from './log-writer';
/** How far each unit is short of its full strength, up to a share of that strength. */
export function shortfalls(campaign: Campaign, units: readonly Unit[], share: number): Map<string, number> {
  return new Map(
    units.map(({ id, fullStrength }) => [
      id,
      Math.min(fullStrength - strengthOf(campaign, id), Math.round(fullStrength * share)),
    ]),
  );
}

/** A share of some units' strength, rounded up, by unit. It comes from those that are fullest, and is never a unit's last man. */
export function tollOf(campaign: Campaign, troops: readonly Unit[], share: number): Map<string, number> {
  const units = troops.map(({ id, fullStrength }) => ({
    id,
    fullStrength,
    left: strengthOf(campaign, id),
  }));
  const losses = new Map<string, number>();
  for (let due = Math.ceil(share * total(units, ({ left }) => left) - 1e-9); due > 0; due--) {
    const unit = best(units, ({ left, fullStrength }) => (left > 1 ? left / fullStrength : -Infinity));
    if (!unit) break;
    unit.left--;
    losses.set(unit.id, (losses.get(unit.id) ?? 0) + 1);
  }
  return losses;
}

/** Says how many were lost. */
export function loseShare(writer: LogWriter, units: readonly Unit[], share: number): number {
  const losses = [...tollOf(writer.campaign, units, share)];
  for (const [unit, lost] of losses) writer.post(unit, 'lost', lost);
  return total(losses, ([, lost]) => lost);
}
