import { present } from '@shared/core/refusal';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import type { Database } from './database';

// Apart from opening a library, since the first screen reads one before any game has been loaded.
const catalogs = new WeakMap<Database, Catalog>();

/** Tells an open library which games its matches, seasons and campaigns are played under. */
export function attachCatalog(db: Database, catalog: Catalog): void {
  catalogs.set(db, catalog);
}

export function catalogOf(db: Database): Catalog {
  return present(catalogs.get(db), 'catalog');
}
