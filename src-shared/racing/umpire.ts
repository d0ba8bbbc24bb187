import { z } from 'zod';
import type { Refusal } from '../core/refusal';
import { refuse } from '../core/rules/rules';
import { idSchema } from '../core/schemas';
import { chariotAt, running, type Pack } from './pack';

/** Where the umpire puts a chariot. Each game adds its own markers. */
export const placementSchema = z.object({
  id: idSchema,
  row: z.number().int().min(-999).max(999),
  lane: z.number().int(),
  wrecked: z.boolean(),
});
export type Placement = z.infer<typeof placementSchema>;

export function refuseStrangers(race: Pack, placed: readonly Placement[]): { refusal: Refusal } | null {
  const stranger = placed.find(({ id }) => !race.chariots.some((chariot) => chariot.id === id));
  return stranger ? refuse('unknown-side', `No chariot "${stranger.id}" is in this race.`) : null;
}

/** Every chariot that is still running needs a square of its own on the track. */
export function refuseMisplaced(race: Pack): { refusal: Refusal } | null {
  for (const chariot of running(race)) {
    if (chariot.lane < 1 || chariot.lane > race.lanes)
      return refuse('no-such-lane', `${chariot.name} needs a lane from 1 to ${race.lanes}.`, 'course');
    const first = chariotAt(race, chariot.row, chariot.lane);
    if (first && first.id !== chariot.id)
      return refuse('square-taken', `${first.name} and ${chariot.name} are on the same square.`, 'course');
  }
  return null;
}
