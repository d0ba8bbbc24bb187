import { createHash } from 'node:crypto';
import type { OpenCampaign } from '@shared/api/campaigns';
import type { OpenMatch } from '@shared/api/matches';
import type { OpenSeason } from '@shared/api/seasons';
import { MIGRATIONS } from '@main/store/database';

export const ACTIVITIES = ['races', 'aftermaths', 'imports', 'migrations'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export type Shown = OpenMatch | OpenSeason | OpenCampaign;

/** What the victim had been told was done, at some moment before it died. */
export type Receipt = { schema: number } | { id: number; revision: number; facts: number; digest: string };

/** What an answer shows, as a list that later actions only add to. */
export function factsIn(shown: Shown): unknown[] {
  if ('line' in shown) return shown.line.map(({ events }) => events);
  if ('season' in shown)
    return shown.season.races.flatMap(({ name, results }) =>
      results.map(({ team, place }) => [name, team, place]),
    );
  return shown.campaign.battles.flatMap(({ number, result, aftermath }) => {
    if (!result) return [];
    // A closed battle shows its losses only in its aftermath.
    const losses = (aftermath?.units ?? result.outcome.casualties).flatMap(({ lost }) => lost || []);
    return [[number, result.outcome.winner, losses], ...(aftermath ? [[number, 'applied']] : [])];
  });
}

export function digestOf(facts: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex');
}

/** It rewrites the largest table, as the heaviest kind of real migration would. */
const REWRITE = `
  CREATE TABLE kept AS SELECT * FROM match_steps;
  DELETE FROM match_steps;
  INSERT INTO match_steps SELECT * FROM kept;
  DROP TABLE kept;`;

/** The migrations of a future Sandtable, whose schema has this number. */
export function migrationsTo(schema: number): string[] {
  return Array.from({ length: schema }, (_, index) => MIGRATIONS[index] ?? REWRITE);
}
