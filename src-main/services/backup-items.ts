import type { BackupContents } from '@shared/api/backups';
import type { Restored } from '@shared/api/bin';
import { Refused } from '@shared/core/refusal';
import { asDiskRefusal } from '../disk/errors';
import { catalogOf } from '../store/catalog';
import { write, type Database } from '../store/database';
import { addFighter, fighterNamed, fightersFor } from '../store/fighters';
import { topLevelItems } from '../store/items';
import { readBackup } from '../store/restoring';
import { sandfileOf, storeSandfile } from './exchange';
import { ITEM_KINDS } from './item-kinds';

export function contentsOfBackup(db: Database, name: string): BackupContents {
  return readBackup(db, name, (backup) => ({
    items: topLevelItems(backup),
    fighters: catalogOf(db).arenaGames.flatMap(({ id: rules, name: game }) =>
      fightersFor(backup, rules).map((fighter) => ({ name: fighter.name, rules, game })),
    ),
  }));
}

/** Adds a copy to the library, and changes nothing that is there. */
export function takeItemOut(db: Database, name: string, original: number): Restored {
  return readBackup(db, name, (backup) => {
    const sandfile = sandfileOf(backup, original);
    try {
      return write(db, () => {
        const { item } = storeSandfile(db, sandfile);
        ITEM_KINDS[item.kind].copiedFromBackup?.(db, item.id, backup, original);
        return { name: item.name, item: { kind: item.kind, id: item.id } };
      });
    } catch (error) {
      // A full disk is the library's trouble, and would otherwise be told of the backup.
      throw asDiskRefusal(error, db.name);
    }
  });
}

export function takeFighterOut(db: Database, name: string, rules: string, wanted: string): Restored {
  const fighter = readBackup(db, name, (backup) => fighterNamed(backup, rules, wanted));
  if (!fighter) throw new Refused('not-found', `That backup has no fighter called ${wanted}.`);
  return { name: write(db, () => addFighter(db, { ...fighter, rules })), item: null };
}
