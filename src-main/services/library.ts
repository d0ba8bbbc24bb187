import type { Item } from '@shared/api/library';
import { Refused } from '@shared/core/refusal';
import { binItem } from '../store/bin';
import { read, type Database } from '../store/database';
import {
  allItems,
  archiveItem,
  freeName,
  itemOf,
  renameItem,
  unarchivedItems,
  topLevelItems,
  searchTextByItem,
} from '../store/items';
import { writing, type Handlers } from './context';
import { FIRST_SCREEN } from './first-screen';
import { ITEM_KINDS } from './item-kinds';
import { duplicateItem } from './exchange';
import { selectRows } from '../store/rows';

/** A match in a season or a campaign is part of its books, and goes only with them. */
function topItem(db: Database, id: number): Item {
  const item = itemOf(db, id);
  if (item.parentId === null) return item;
  throw new Refused('part-of-another', `${item.name} is part of ${itemOf(db, item.parentId).name}.`);
}

/** A game's name is in its file, and the library has one game of each id. */
function changeable(db: Database, id: number): Item {
  const item = topItem(db, id);
  if (item.kind !== 'game') return item;
  throw new Refused(
    'is-a-game',
    `${item.name} is a game. To rename or copy it, change the name or the id in its file and import that. To put it away, delete it.`,
  );
}

function problemsWith(db: Database, { id, kind, name }: Item): string[] {
  const about = (problem: string): string => `${kind} ${id}, "${name}": ${problem}`;
  try {
    return ITEM_KINDS[kind].check(db, id).map(about);
  } catch (error) {
    return [about(`cannot be read: ${error instanceof Error ? error.message : String(error)}`)];
  }
}

function fileProblems(db: Database): string[] {
  const integrity = db.prepare<[], string>('PRAGMA integrity_check').pluck().all();
  const strays = selectRows<{ table: string; parent: string }>(db, 'PRAGMA foreign_key_check');
  return [
    ...integrity.filter((line) => line !== 'ok'),
    ...new Set(strays.map(({ table, parent }) => `rows of ${table} refer to ${parent} that are missing`)),
  ];
}

export const libraryHandlers: Handlers<'library'> = {
  'library.list': ({ db }) => topLevelItems(db),
  'library.recent': FIRST_SCREEN['library.recent'],
  'library.ofKinds': ({ db }, { kinds }) => unarchivedItems(db, kinds),

  'library.words': ({ db }) => searchTextByItem(db),

  'library.rename': writing(({ db }, { id, name }) => {
    renameItem(db, changeable(db, id).id, name);
    return itemOf(db, id);
  }),

  'library.duplicate': writing(({ db }, { id }) => {
    const { kind, name } = changeable(db, id);
    const series = (attempt: number): string =>
      `${name.slice(0, 105)} (copy${attempt > 1 ? ` ${attempt}` : ''})`;
    return itemOf(db, duplicateItem(db, id, freeName(db, kind, series)));
  }),

  'library.archive': writing(({ db }, { id, archived }) => {
    archiveItem(db, changeable(db, id).id, archived);
    return itemOf(db, id);
  }),

  'library.delete': writing(({ db }, { id }) => {
    binItem(db, topItem(db, id).id);
    return null;
  }),

  'library.check'({ db }) {
    // An item at a time, so that a long check does not keep the window from writing.
    const problems = [
      ...fileProblems(db),
      ...allItems(db).flatMap((item) => read(db, () => problemsWith(db, item))),
    ];
    return { ok: problems.length === 0, problems };
  },
};
