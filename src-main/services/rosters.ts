import type { CheckedInputOf } from '@shared/api';
import type { RosterPreview } from '@shared/api/rosters';
import { Refused } from '@shared/core/refusal';
import { asArmy } from '@shared/rosters/conversion';
import {
  checkedForeignRoster,
  differences,
  revised,
  withModels,
  type ForeignRoster,
} from '@shared/rosters/foreign-roster';
import { ruleSetOf } from '@shared/rules/registry';
import { readRoster } from '../files/rosters';
import { read, write, type Database } from '../store/database';
import { insertImportedRoster, loadImportedRoster, updateImportedRoster } from '../store/imported-rosters';
import { findNamed, itemAt } from '../store/items';
import type { Handlers } from './context';
import { ARMIES } from './sandbox';
import { create, kindOf, list, open, type Shelf } from './shelf';

const ROSTERS: Shelf<ForeignRoster> = {
  kind: 'roster',
  checked: checkedForeignRoster,
  insert: insertImportedRoster,
  update: updateImportedRoster,
  load: loadImportedRoster,
};

export const rosterKind = kindOf(ROSTERS);

type Read = Pick<RosterPreview, 'name' | 'roster'>;

async function readFrom(input: CheckedInputOf<'roster.import'>): Promise<Read> {
  const found = await readRoster(input);
  return { ...found, name: input.name ?? found.name };
}

function setAgainstStored(db: Database, { name, roster }: Read): RosterPreview & { id?: number } {
  const stored = findNamed(db, 'roster', name);
  if (!stored) return { name, roster, differences: null };
  const old = loadImportedRoster(db, stored.id);
  // Many lists are called "New Roster", and one of another game is no revision.
  if (old.gameSystem && roster.gameSystem && old.gameSystem !== roster.gameSystem)
    throw new Refused(
      'name-taken',
      `There is already a roster called "${stored.name}", for another game. Give this one another name.`,
    );
  const fresh = revised(old, roster);
  return { id: stored.id, name: stored.name, roster: fresh, differences: differences(old, fresh) };
}

export const rosterHandlers: Handlers<'roster'> = {
  async 'roster.preview'({ db }, input) {
    const found = await readFrom(input);
    return read(db, () => setAgainstStored(db, found));
  },

  async 'roster.import'({ db }, input) {
    const found = await readFrom(input);
    return write(db, () => {
      const { id, name, roster } = setAgainstStored(db, found);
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
    return create(db, ARMIES, item.name, asArmy(content, ruleSetOf(rules).id));
  },
};
