import { z } from 'zod';
import { campaignSchema, type Campaign } from '@shared/campaign/record/campaign';
import { checkedTemplate } from '@shared/campaign/template/faults';
import type { MatchRecord } from '@shared/core/match/record';
import { battlePlanSchema } from '@shared/core/rules/battle-plan';
import { realTableSchema } from '@shared/core/rules/real-table';
import { count, modifierSchema, rollPurposeSchema, text } from '@shared/core/rules/stored-schemas';
import { checked, idSchema } from '@shared/core/schemas';
import { TEMPERAMENTS } from '@shared/core/temperament';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { playerSchema } from '@shared/players/levels';
import { checkedBoutSeason } from '@shared/season/bouts/checks';
import { seasonSchema, type Season } from '@shared/season/season';
import { rulesOf } from '@shared/season/season-rules';

// A game's own states, actions and events are checked by playing the match again, once it is stored.
const tagged = z.looseObject({ type: text });
const faces = z.array(count);
const remarks = z.looseObject({ faults: z.array(text).optional(), plan: battlePlanSchema.optional() });
const choice = z.looseObject({
  kind: z.literal('choice'),
  action: tagged.extend({ side: text }),
  human: z.boolean(),
  remarks: remarks.optional(),
});
const [step, fought, edit] = [
  z.looseObject({ kind: z.literal('step') }),
  z.looseObject({ kind: z.literal('fought') }),
  z.looseObject({
    kind: z.literal('edit'),
    edit: tagged,
    follows: z.enum(['rounding', 'placing']).optional(),
  }),
];
const played = {
  events: z.array(tagged),
  dice: z.array(z.int()).optional(),
  realDice: z.array(text).optional(),
  typed: faces.optional(),
  fights: z
    .object({ side: text, attacks: z.array(z.object({ unit: text, target: text, kind: text })) })
    .optional(),
};
const undo = z.object({ kind: z.literal('undo'), keep: count, pastRoll: z.boolean() });
const seat = z.looseObject({
  player: playerSchema,
  realDice: z.boolean(),
  temperament: z.enum(TEMPERAMENTS).optional(),
  table: realTableSchema.optional(),
});
const slot = z.object({ wanted: rollPurposeSchema.extend({ count }), faces });

const recordSchema: z.ZodType<MatchRecord> = z.object({
  rules: idSchema,
  rulesVersion: count,
  seed: text.max(1000),
  houseRules: z.array(
    z.looseObject({ test: text, tags: z.array(text).optional(), modifier: modifierSchema }),
  ),
  start: z.looseObject({}),
  seats: z.record(idSchema, seat),
  steps: z.array(
    z.discriminatedUnion('kind', [
      undo,
      choice.extend(played),
      step.extend(played),
      fought.extend(played),
      edit.extend(played),
    ]),
  ),
  typing: z.object({ cause: z.discriminatedUnion('kind', [choice, step, edit]), faces }).nullable(),
  tray: z.object({ phase: text, slots: z.array(slot) }).nullable(),
});

function parse<T>(schema: z.ZodType<T>, content: unknown, what: string): T {
  return checked(schema, content, `its ${what} is not valid`, { locate: true });
}

export function parseRecord(catalog: Catalog, content: unknown): MatchRecord {
  const record = parse(recordSchema, content, 'match');
  return { ...record, rules: catalog.ruleSet(record.rules).id };
}

export function parseSeason(catalog: Catalog, content: unknown): Season {
  const season = checkedBoutSeason(catalog, parse(seasonSchema, content, 'season'));
  rulesOf(catalog, season);
  return season;
}

export function parseCampaign(catalog: Catalog, content: unknown): Campaign {
  const campaign = parse(campaignSchema, content, 'campaign');
  const { rules } = checkedTemplate(catalog, campaign.template);
  return { ...campaign, template: { ...campaign.template, rules } };
}
