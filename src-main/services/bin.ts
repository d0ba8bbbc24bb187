import type { BinEntry, Restored } from '@shared/api/bin';
import type { ItemKind } from '@shared/api/library';
import type { RemovedRace } from '@shared/season/running/putting-back';
import { binEntries, binEntry, emptyBin, pieceInBin, unbinItem } from '../store/bin';
import { write, type Database } from '../store/database';
import { deleteUnusedTroopPictures } from '../store/designs';
import { addFighter, type OwnFighter } from '../store/fighters';
import { deleteUnusedVersions } from '../store/games';
import { deleteItem, freeName, itemOf, bracketedNames, renameItem } from '../store/items';
import { movePhotograph } from '../store/stories';
import { writing, type Handlers } from './context';
import { ITEM_KINDS } from './item-kinds';
import { restoreRace, restoreResult } from './season-bin';

function restoreItem(db: Database, id: number, kind: ItemKind, oldName: string): Restored {
  const name = kind === 'match' ? oldName : freeName(db, kind, bracketedNames(oldName));
  unbinItem(db, id);
  renameItem(db, id, name);
  ITEM_KINDS[kind].restored?.(db, id);
  return { name, item: { kind, id } };
}

function restore(db: Database, { id, kind, name }: BinEntry): Restored {
  const { from, content } = pieceInBin(db, id);
  switch (kind) {
    case 'fighter':
      deleteItem(db, id);
      return { name: addFighter(db, content as OwnFighter), item: null };
    case 'race':
      restoreRace(db, id, from, content as RemovedRace);
      break;
    case 'result':
      restoreResult(db, from, content as RemovedRace);
      break;
    case 'photograph':
      movePhotograph(db, (content as { id: number }).id, from);
      break;
    default:
      return restoreItem(db, id, kind, name);
  }
  deleteItem(db, id);
  return { name, item: { kind: itemOf(db, from.item).kind, id: from.item } };
}

export const binHandlers: Handlers<'bin'> = {
  'bin.list': ({ db }) => binEntries(db),
  'bin.restore': ({ db }, { id }) => write(db, () => restore(db, binEntry(db, id))),
  'bin.deleteForGood': writing(({ db }, { id }) => {
    deleteItem(db, binEntry(db, id).id);
    deleteUnusedVersions(db);
    deleteUnusedTroopPictures(db);
    return null;
  }),
  'bin.empty': writing(({ db }) => {
    emptyBin(db);
    deleteUnusedVersions(db);
    deleteUnusedTroopPictures(db);
    return null;
  }),
};
