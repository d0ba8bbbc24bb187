import { isOver } from '@shared/core/match/loop';
import { handOver } from '@shared/core/match/seats';
import type { Match } from '@shared/core/match/record';
import { DEFAULT_LEVEL } from '@shared/opponents/levels';
import { matchFrom } from '../store/matches';
import type { Work } from '../workers/jobs';

/** The computer takes over every side and plays to the end. `players` gives some sides another level. */
export async function finishedByComputer(
  work: Work,
  match: Match,
  players: Readonly<Record<string, string>> = {},
): Promise<Match> {
  const { record } = handOver(match, DEFAULT_LEVEL, players);
  const played = matchFrom(await work('playComputers', { record, toTheEnd: true }));
  if (!isOver(played)) throw new Error(`The computer could not finish the ${played.ruleSet.noun}`);
  return played;
}
