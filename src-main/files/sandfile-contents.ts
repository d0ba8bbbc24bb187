import { z } from 'zod';
import type { Campaign } from '@shared/campaign/campaign';
import { soundTemplate } from '@shared/campaign/template/faults';
import type { MatchRecord } from '@shared/core/match/record';
import { checked, idSchema, nameSchema, sideSchema } from '@shared/core/schemas';
import type { Catalog } from '@shared/kit/catalog';
import { playerSchema } from '@shared/players/levels';
import { MOST_PLACE, purseSchema } from '@shared/season/changes';
import { soundGames } from '@shared/season/games/soundness';
import { MOST_RACES, MOST_TEAMS, RESULT_SOURCES, type Season } from '@shared/season/season';

// These bound what a loop or a screen relies on. The library's own constraints and `check` see to the rest.

const rows = z.array(z.looseObject({}));
const count = z.int().min(0).max(1_000_000);
const matchId = z.int().nullable();

const recordSchema = z.looseObject({
  rules: idSchema,
  rulesVersion: count,
  seed: z.string().max(1000),
  start: z.looseObject({}),
  seats: z.record(idSchema, z.looseObject({ player: playerSchema, realDice: z.boolean() })),
  steps: z.array(
    z.union([
      z.looseObject({ kind: z.literal('undo'), keep: count }),
      z.looseObject({ kind: z.enum(['choice', 'step', 'edit']), events: rows }),
    ]),
  ),
});

const raceSchema = z.looseObject({
  name: nameSchema,
  purse: purseSchema,
  options: z.looseObject({}),
  matchId,
  source: z.enum(RESULT_SOURCES).nullable(),
  results: z.array(z.looseObject({ place: z.int().min(1).max(MOST_PLACE).nullable() })).max(MOST_TEAMS),
});
const seasonSchema = z.looseObject({
  teams: z.array(sideSchema.extend({ player: playerSchema }).loose()).max(MOST_TEAMS),
  races: z.array(raceSchema).max(MOST_RACES),
  adjustments: z.array(z.looseObject({ round: count })),
  dealings: z.array(z.looseObject({ round: count })),
  members: rows,
});

const campaignSchema = z.looseObject({
  sides: z.array(sideSchema.extend({ commander: playerSchema }).loose()),
  units: z.array(z.looseObject({ name: nameSchema, fullStrength: count })),
  heroes: z.array(z.looseObject({ name: nameSchema })),
  battles: z.array(z.looseObject({ matchId })),
  duels: z.array(z.looseObject({ matchId, name: nameSchema, heroes: z.array(idSchema).min(1).max(2) })),
  course: z.looseObject({}),
  forces: rows,
  places: rows,
  log: rows,
  ledger: rows,
  treasury: rows,
});

/** The content itself and not the schema's copy, since a replay is compared with the order of its fields. */
function bounded<T>(schema: z.ZodType, content: unknown, what: string): T {
  checked(schema, content, `its ${what} is not valid`, { locate: true });
  return content as T;
}

export function checkedRecord(content: unknown): MatchRecord {
  return bounded(recordSchema, content, 'match');
}

export function checkedSeason(catalog: Catalog, content: unknown): Season {
  return soundGames(catalog, bounded(seasonSchema, content, 'season'));
}

export function checkedCampaign(catalog: Catalog, content: unknown): Campaign {
  const campaign = bounded<Campaign>(campaignSchema, content, 'campaign');
  soundTemplate(catalog, campaign.template);
  return campaign;
}
