import { best, total } from '../../core/totals';
import { strengthOf } from '../record/books';
import type { Campaign, Force } from '../record/campaign';
import type { Fact } from '../record/facts';
import type { LogWriter } from '../record/log-writer';
import { unitsIn } from './forces';

type Hardship = Extract<Fact, { type: 'forceSuffered' }>['cause'];

/** The share of its strength that a force loses. */
export const TOLLS: Record<Hardship | 'rearguard', number> = {
  winter: 0.15,
  storm: 0.15,
  crowding: 0.1,
  rearguard: 0.1,
};

/** A share of a force, rounded up, by unit. It comes from those that are fullest, and is never a unit's last man. */
export function tollOf(campaign: Campaign, force: Force, share: number): Map<string, number> {
  const units = unitsIn(campaign, force.id).map(({ id, fullStrength }) => ({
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
export function takeToll(writer: LogWriter, force: Force, cause: keyof typeof TOLLS): number {
  const losses = [...tollOf(writer.campaign, force, TOLLS[cause])];
  for (const [unit, lost] of losses) writer.post(unit, 'lost', lost);
  return total(losses, ([, lost]) => lost);
}

export function suffer(writer: LogWriter, force: Force, cause: Hardship): void {
  const lost = takeToll(writer, force, cause);
  if (lost > 0) writer.note({ type: 'forceSuffered', force: force.name, cause, lost, secret: force.side });
}
