import { z } from 'zod';
import type { Campaign } from '../campaign/campaign';
import { idSchema, nameSchema } from '../core/schemas';
import { LEVELS } from '../opponents/levels';
import type { Chances } from '../opponents/win-chances';
import type { Item } from './library';
import { answering, atRevision, byId, seedSchema } from './request';

export interface OpenCampaign {
  item: Item;
  campaign: Campaign;
}

export function battlePart(battle: number): string {
  return `battle-${battle}`;
}

const options = z.record(z.string(), z.unknown()).default({});
const answer = answering<OpenCampaign>();

export const campaignRequests = {
  'campaign.create': answer(
    z.object({ template: idSchema.optional(), name: nameSchema.optional(), options }),
  ),
  'campaign.open': answer(byId),
  /** Begins the next battle on screen, or finds the one under way. */
  'campaign.beginBattle': answering<{ matchId: number }>()(atRevision),
  /** The computer fights the next battle, or finishes the one under way. With `apply`, its aftermath goes in too. */
  'campaign.resolveBattle': answer(
    atRevision.extend({
      seed: seedSchema,
      players: z.record(idSchema, z.enum(LEVELS)).default({}),
      options,
      apply: z.boolean().default(false),
    }),
  ),
  /** Asking again for a battle whose aftermath is already in changes nothing. */
  'campaign.applyAftermath': answer(atRevision.extend({ battle: z.number().int().min(1) })),
  /** For the next battle, or from where the one under way stands. Null when there is none to fight. */
  'campaign.forecast': answering<Chances | null>()(
    byId.extend({ samples: z.number().int().min(1).max(5000) }),
  ),
};
