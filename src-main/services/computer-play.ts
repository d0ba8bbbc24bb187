import type { Item } from '@shared/api/library';
import { isOver } from '@shared/core/match/loop';
import { continued, type Match } from '@shared/core/match/record';
import { handOver } from '@shared/core/match/seats';
import { DEFAULT_LEVEL, type Level } from '@shared/players/levels';
import type { Database } from '../store/database';
import { itemAtRevision } from '../store/items';
import { insertMatch, updateMatch } from '../store/matches';
import type { RunJob } from '../workers/jobs';

/** The computer takes over every side and plays to the end. A person's side goes to `standIn`, unless `players` names it. */
export async function finishedByComputer(
  work: RunJob,
  match: Match,
  players: Readonly<Record<string, string>> = {},
  standIn: Level = DEFAULT_LEVEL,
): Promise<Match> {
  const handed = handOver(match, standIn, players);
  const played = continued(handed, await work('playComputers', { record: handed.record, toTheEnd: true }));
  if (!isOver(played)) throw new Error(`The computer could not finish the ${played.ruleSet.noun}`);
  return played;
}

/** Stores what the computer has played. `begun` is the match as it was read, if it was in the library already. */
export function storePlayed(
  db: Database,
  begun: Item | undefined,
  name: string,
  match: Match,
  parentId: number,
): number {
  if (!begun) return insertMatch(db, name, match, parentId);
  updateMatch(db, itemAtRevision(db, 'match', begun).id, match);
  return begun.id;
}
