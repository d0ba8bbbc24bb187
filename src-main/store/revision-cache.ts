import type { Revision } from '@shared/api/request';
import { loadCampaign } from './campaigns';
import type { Database } from './database';
import { loadMatch } from './matches';

export interface RevisionCache<Content> {
  /** The revision must be the library's own. */
  at(db: Database, at: Revision): Content;
  /** Does nothing inside a transaction, since what was rolled back would pass for the next to have its revision. */
  keep(db: Database, at: Revision, content: Content): void;
}

/** Spares the item in play from being read whole for each action. */
function revisionCache<Content>(load: (db: Database, id: number) => Content): RevisionCache<Content> {
  const last = new WeakMap<Database, Revision & { content: Content }>();
  return {
    at(db, { id, revision }) {
      const known = last.get(db);
      return known?.id === id && known.revision === revision ? known.content : load(db, id);
    },
    keep(db, { id, revision }, content) {
      if (!db.inTransaction) last.set(db, { id, revision, content });
    },
  };
}

export const MATCH_IN_PLAY = revisionCache(loadMatch);
export const CAMPAIGN_IN_PLAY = revisionCache(loadCampaign);
