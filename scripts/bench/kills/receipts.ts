import { createHash } from 'node:crypto';
import type { OpenCampaign } from '@shared/api/campaigns';
import type { OpenGeneral } from '@shared/api/general';
import type { OpenMatch } from '@shared/api/matches';
import type { Saved } from '@shared/api/sandbox';
import type { OpenSeason } from '@shared/api/seasons';

export const ACTIVITIES = [
  'races',
  'aftermaths',
  'imports',
  'wars',
  'own games',
  'generals',
  'upgrades',
] as const;
export type Activity = (typeof ACTIVITIES)[number];

export type Shown = OpenMatch | OpenSeason | OpenCampaign | OpenGeneral | Saved<string>;

/** What the victim had been told was done, at some moment before it died. */
export type Receipt =
  { report: number; draft: number } | { id: number; revision: number; facts: number; digest: string };

/** What an answer shows, as a list that later actions only add to. */
export function factsIn(shown: Shown): unknown[] {
  if ('line' in shown) return shown.line.map(({ events }) => events);
  if ('view' in shown) return Array.from({ length: shown.view.turn }, (_, turn) => turn);
  if ('content' in shown) return shown.content.trimEnd().split('\n');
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
