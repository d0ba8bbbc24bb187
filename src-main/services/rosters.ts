import type { CheckedInputOf } from '@shared/api';
import type { RosterPreview } from '@shared/api/rosters';
import { Refused } from '@shared/core/refusal';
import { asArmy } from '@shared/rosters/conversion';
import {
  differences,
  isVersionOf,
  revised,
  withModels,
  type ReadRoster,
} from '@shared/rosters/foreign-roster';
import { readRoster } from '../files/rosters';
import { read, write, type Database } from '../store/database';
import { findNamed, freeName, itemAtRevision, bracketedNames } from '../store/items';
import { writing, type Handlers } from './context';
import { ARMIES, IMPORTED_ROSTERS } from './documents';

/** Many lists are called "New Roster" or "Book1", so a name out of the file revises only a version of the same list. */
function comparedWithStored(
  db: Database,
  { name: given, asNew }: CheckedInputOf<'roster.import'>,
  found: ReadRoster,
): RosterPreview & { id?: number } {
  const [name, { roster }] = [given ?? found.name, found];
  const stored = asNew ? undefined : findNamed(db, 'roster', name);
  const old = stored && IMPORTED_ROSTERS.load(db, stored.id);
  if (!old || (given === undefined && (stored.archived || !isVersionOf(old, roster))))
    return { ...found, name: freeName(db, 'roster', bracketedNames(name)), differences: null };
  if (old.gameSystem && roster.gameSystem && old.gameSystem !== roster.gameSystem)
    throw new Refused(
      'name-taken',
      `There is already a roster called "${stored.name}", for another game. Give this one another name.`,
    );
  const fresh = revised(old, roster);
  return { ...found, id: stored.id, name: stored.name, roster: fresh, differences: differences(old, fresh) };
}

export const rosterHandlers: Handlers<'roster'> = {
  async 'roster.preview'({ db }, input) {
    const found = await readRoster(input);
    return read(db, () => comparedWithStored(db, input, found));
  },

  async 'roster.import'({ db }, input) {
    const found = await readRoster(input);
    return write(db, () => {
      const { id, name, roster } = comparedWithStored(db, input, found);
      if (id !== undefined) IMPORTED_ROSTERS.update(db, id, roster);
      return IMPORTED_ROSTERS.open({ db }, { id: id ?? IMPORTED_ROSTERS.insert(db, name, roster) });
    });
  },

  'roster.open': IMPORTED_ROSTERS.open,
  'roster.list': IMPORTED_ROSTERS.list,

  'roster.count': writing(({ db }, { unit: position, models, ...at }) => {
    const roster = IMPORTED_ROSTERS.load(db, itemAtRevision(db, 'roster', at).id);
    const unit = roster.units[position];
    if (!unit) throw new Refused('no-such-unit', `The roster has no unit number ${position + 1}.`);
    const units = roster.units.with(position, withModels(unit, models));
    IMPORTED_ROSTERS.update(db, at.id, { ...roster, units });
    return IMPORTED_ROSTERS.open({ db }, at);
  }),

  'roster.convert'({ db, catalog }, { id, rules }) {
    const { item, content } = IMPORTED_ROSTERS.open({ db }, { id });
    const army = asArmy(catalog, content, catalog.ruleSet(rules).id);
    return ARMIES.create({ db }, { name: item.name, content: army });
  },
};
