import type { Revision } from '@shared/api/request';
import type { Match } from '@shared/core/match/record';
import type { Database } from './database';
import { loadMatch } from './matches';

const last = new WeakMap<Database, Revision & { match: Match }>();

/** Only for a match that has been committed at this revision, since one that was rolled back would pass for it. */
export function cacheMatch(db: Database, { id, revision }: Revision, match: Match): void {
  last.set(db, { id, revision, match });
}

/** Spares the match in play from being read and replayed for each action. The revision must be the library's own. */
export function matchAtRevision(db: Database, { id, revision }: Revision): Match {
  const known = last.get(db);
  return known?.id === id && known.revision === revision ? known.match : loadMatch(db, id);
}
