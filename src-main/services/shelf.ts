import type { Item, ItemKind } from '@shared/api/library';
import type { Revision } from '@shared/api/request';
import type { Saved } from '@shared/api/sandbox';
import { Refused } from '@shared/core/refusal';
import type { Catalog } from '@shared/kit/catalog';
import { catalogOf } from '../store/catalog';
import { read, write, type Database } from '../store/database';
import { freeName, itemAt, itemOf, shelvedItems } from '../store/items';
import { copyStories } from '../store/stories';
import type { Kind } from './context';

/** Armies, scenarios and campaign plans are kept alike: each is checked and written whole. */
export interface Shelf<Content> {
  kind: ItemKind;
  checked(catalog: Catalog, content: unknown): Content;
  insert(db: Database, name: string, content: Content): number;
  update(db: Database, id: number, content: Content): void;
  load(db: Database, id: number): Content;
}

export function open<Content>(db: Database, { kind, load }: Shelf<Content>, id: number): Saved<Content> {
  return read(db, () => ({ item: itemOf(db, id, kind), content: load(db, id) }));
}

export function create<Content>(
  db: Database,
  shelf: Shelf<Content>,
  name: string,
  content: unknown,
): Saved<Content> {
  const series = (attempt: number): string => (attempt === 1 ? name : `${name.slice(0, 110)} ${attempt}`);
  return write(db, () =>
    open(
      db,
      shelf,
      shelf.insert(db, freeName(db, shelf.kind, series), shelf.checked(catalogOf(db), content)),
    ),
  );
}

export function save<Content>(db: Database, shelf: Shelf<Content>, at: Revision, content: unknown): Item {
  return write(db, () => {
    shelf.update(db, itemAt(db, shelf.kind, at).id, shelf.checked(catalogOf(db), content));
    return itemOf(db, at.id);
  });
}

export function list<Content>(db: Database, { kind, load }: Shelf<Content>): Saved<Content>[] {
  return read(db, () => shelvedItems(db, [kind]).map((item) => ({ item, content: load(db, item.id) })));
}

/** A scenario that cannot be played is work in progress, and no fault of the library's. */
export function kindOf<Content>(shelf: Shelf<Content>): Kind {
  return {
    duplicate(db, id, name) {
      const copy = shelf.insert(db, name, shelf.load(db, id));
      copyStories(db, id, copy);
      return copy;
    },
    pack: (db, id) => shelf.load(db, id),
    unpack: (db, { name, content }) => shelf.insert(db, name, shelf.checked(catalogOf(db), content)),
    check(db, id) {
      try {
        shelf.checked(catalogOf(db), shelf.load(db, id));
        return [];
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        return [`is not valid: ${error.message.replace(/^The \w+ cannot be saved: /, '')}`];
      }
    },
  };
}
