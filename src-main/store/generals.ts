import type { CampaignLink } from '@shared/general/campaign-link';
import type { Battle, Entry } from '@shared/general/record/entries';
import { ARMY_IDS, type ArmyId, type ListedUnit, type Setup } from '@shared/general/setup';
import type { Database } from './database';
import { execute, selectValue } from './rows';
import { SqlTable } from './table';

export type StoredLink = CampaignLink & { occasion: string | null; isHandedIn: boolean };

const GENERALS = new SqlTable<{ seed: string; terms: Omit<Setup, ArmyId>; retaken: number }>(
  'generals',
  ['id'],
  { terms: 'json' },
);
const UNITS = new SqlTable<ListedUnit>('general_units', ['general_id', 'army'], { member: 'json' });
const ENTRIES = new SqlTable<{ entry: Entry }>('general_entries', ['general_id'], { entry: 'json' });
const LINKS = new SqlTable<StoredLink>('general_campaigns', ['id'], { isHandedIn: 'boolean' });

export function loadBattle(db: Database, id: number): Battle {
  const { seed, terms, retaken } = GENERALS.one(db, id);
  const lists = UNITS.byPart(db, id);
  const list = (army: ArmyId): ListedUnit[] =>
    (lists.get(army) ?? []).map(({ member, ...unit }) => (member ? { ...unit, member } : unit));
  const entries = ENTRIES.all(db, id).map(({ entry }) => entry);
  return { setup: { ...terms, enemy: list('enemy'), mine: list('mine') }, seed, entries, retaken };
}

/** Entries are only ever added to the end or taken from it, so the first `stored` of them are not written again. */
export function putBattle(
  db: Database,
  id: number,
  { setup, seed, entries, retaken }: Battle,
  stored: number,
): void {
  const { enemy: _enemy, mine: _mine, ...terms } = setup;
  GENERALS.put(db, id, { seed, terms, retaken });
  if (stored === 0) for (const army of ARMY_IDS) UNITS.insert(db, [id, army], setup[army]);
  execute(db, 'DELETE FROM general_entries WHERE general_id = ? AND position >= ?', id, entries.length);
  ENTRIES.insert(
    db,
    id,
    entries.slice(stored).map((entry) => ({ entry })),
    stored,
  );
}

export function linkOf(db: Database, id: number): StoredLink | null {
  return LINKS.all(db, id)[0] ?? null;
}

/** A link to a campaign that the library no longer has is let go. */
export function putLink(db: Database, id: number, link: StoredLink): void {
  if (selectValue(db, "SELECT 1 FROM items WHERE id = ? AND kind = 'campaign'", link.campaign))
    LINKS.put(db, id, link);
}
