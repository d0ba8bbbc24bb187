import { Refused } from '@shared/core/refusal';
import type { Scenario } from '@shared/core/scenario';
import { listed, nameKey } from '@shared/core/words';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { requirePlayable } from '@shared/sandbox/faults';
import { catalogOf } from '../store/catalog';
import { read, type Database } from '../store/database';
import { findNamed, itemOf, itemsOfKind } from '../store/items';
import { SCENARIOS } from './documents';

/** One of the user's own, which is refused if it cannot be played. */
export function ownScenario(db: Database, id: number): Scenario {
  const { name, draft } = read(db, () => ({
    name: itemOf(db, id, 'scenario').name,
    draft: SCENARIOS.load(db, id),
  }));
  requirePlayable(catalogOf(db), name, draft);
  return { id: name, name, ...draft };
}

/** A game's scenario by its id, or else one that the user has drawn by its name. A built-in one opens no library. */
export function scenarioNamed(catalog: Catalog, name: string, library: () => Database | undefined): Scenario {
  const [ofAGame] = catalog.scenariosWithId(nameKey(name));
  if (ofAGame) return ofAGame;
  const db = library();
  const own = db && findNamed(db, 'scenario', name);
  if (own) return ownScenario(db, own.id);
  const latest = (db ? itemsOfKind(db, 'scenario') : []).slice(-5).map((item) => `"${item.name}"`);
  const known = listed([...catalog.scenarios.map(({ id }) => id), ...latest]);
  throw new Refused('not-found', `There is no scenario "${name}". There are ${known}.`);
}
