import { present } from '@shared/core/refusal';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { compiledFrom } from '@shared/own-games/compiled';
import type { Database } from './database';
import { gamesIn } from './games';

// Apart from opening a library, since the first screen reads one before any game has been loaded.
const catalogs = new WeakMap<Database, Catalog>();

/** Tells an open library which games are built in. Its catalog has those, and its own. */
export function attachCatalog(db: Database, builtIn: Catalog): void {
  catalogs.set(db, builtIn.withWritten(compiledFrom(gamesIn(db))));
}

export function catalogOf(db: Database): Catalog {
  return present(catalogs.get(db), 'catalog');
}
