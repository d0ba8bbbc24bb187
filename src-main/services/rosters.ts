import type { CheckedInputOf } from '@shared/api';
import type { RosterPreview } from '@shared/api/rosters';
import { Refused } from '@shared/core/refusal';
import { asArmy } from '@shared/rosters/conversion';
import {
  checkedForeignRoster,
  differences,
  isVersionOf,
  revised,
  withModels,
  type ForeignRoster,
  type ReadRoster,
} from '@shared/rosters/foreign-roster';
import { readRoster } from '../files/rosters';
import { catalogOf } from '../store/catalog';
import { read, write, type Database } from '../store/database';
import { insertImportedRoster, loadImportedRoster, updateImportedRoster } from '../store/imported-rosters';
import { findNamed, freeName, itemAt, numbered } from '../store/items';
import type { Handlers } from './context';
import { create, kindOf, list, open, type DocumentKind } from './document-kind';
import { ARMIES } from './sandbox';

const ROSTERS: DocumentKind<ForeignRoster> = {
  kind: 'roster',
  checked: (_catalog, roster) => checkedForeignRoster(roster),
  insert: insertImportedRoster,
  update: updateImportedRoster,
  load: loadImportedRoster,
};

export const rosterKind = kindOf(ROSTERS);

/** Many lists are called "New Roster" or "Book1", so a name out of the file revises only a version of the same list. */
function setAgainstStored(
  db: Database,
  { name: given, asNew }: CheckedInputOf<'roster.import'>,
  found: ReadRoster,
): RosterPreview & { id?: number } {
  const [name, { roster }] = [given ?? found.name, found];
  const stored = asNew ? undefined : findNamed(db, 'roster', name);
  const old = stored && loadImportedRoster(db, stored.id);
  if (!old || (given === undefined && (stored.archived || !isVersionOf(old, roster))))
    return { ...found, name: freeName(db, 'roster', numbered(name)), differences: null };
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
    return read(db, () => setAgainstStored(db, input, found));
  },

  async 'roster.import'({ db }, input) {
    const found = await readRoster(input);
    return write(db, () => {
      const { id, name, roster } = setAgainstStored(db, input, found);
      if (id !== undefined) updateImportedRoster(db, id, roster);
      return open(db, ROSTERS, id ?? insertImportedRoster(db, name, roster));
    });
  },

  'roster.open': ({ db }, { id }) => open(db, ROSTERS, id),
  'roster.list': ({ db }) => list(db, ROSTERS),

  'roster.count': ({ db }, { unit: position, models, ...at }) =>
    write(db, () => {
      const roster = loadImportedRoster(db, itemAt(db, 'roster', at).id);
      const unit = roster.units[position];
      if (!unit) throw new Refused('no-such-unit', `The roster has no unit number ${position + 1}.`);
      updateImportedRoster(db, at.id, {
        ...roster,
        units: roster.units.with(position, withModels(unit, models)),
      });
      return open(db, ROSTERS, at.id);
    }),

  'roster.convert'({ db }, { id, rules }) {
    const { item, content } = open(db, ROSTERS, id);
    return create(db, ARMIES, item.name, asArmy(catalogOf(db), content, catalogOf(db).ruleSet(rules).id));
  },
};
