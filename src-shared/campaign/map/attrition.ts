import type { Force } from '../record/campaign';
import type { Fact } from '../record/facts';
import type { LogWriter } from '../record/log-writer';
import { loseShare } from '../record/shares';
import { unitsIn } from './forces';

type Hardship = Extract<Fact, { type: 'forceSuffered' }>['cause'];

/** The share of its strength that a force loses. */
export const TOLLS: Record<Hardship | 'rearguard', number> = {
  winter: 0.15,
  storm: 0.15,
  crowding: 0.1,
  rearguard: 0.1,
};

/** Says how many were lost. */
export function takeToll(writer: LogWriter, force: Force, cause: keyof typeof TOLLS): number {
  return loseShare(writer, unitsIn(writer.campaign, force.id), TOLLS[cause]);
}

export function suffer(writer: LogWriter, force: Force, cause: Hardship): void {
  const lost = takeToll(writer, force, cause);
  if (lost > 0) writer.note({ type: 'forceSuffered', force: force.name, cause, lost, secret: force.side });
}
