import { isOver } from '@shared/core/match/loop';
import type { Match } from '@shared/core/match/record';
import { handOver } from '@shared/core/match/seats';
import type { Catalog } from '@shared/kit/catalog';
import { DEFAULT_LEVEL, type Level } from '@shared/players/levels';
import { matchFrom } from '../store/matches';
import type { Work } from '../workers/jobs';

/** The computer takes over every side and plays to the end. A person's side goes to `standIn`, unless `players` names it. */
export async function finishedByComputer(
  catalog: Catalog,
  work: Work,
  match: Match,
  players: Readonly<Record<string, string>> = {},
  standIn: Level = DEFAULT_LEVEL,
): Promise<Match> {
  const { record } = handOver(match, standIn, players);
  const played = matchFrom(catalog, await work('playComputers', { record, toTheEnd: true }));
  if (!isOver(played)) throw new Error(`The computer could not finish the ${played.ruleSet.noun}`);
  return played;
}
