import type { Item, ItemKind } from '@shared/api/library';
import type { Revision } from '@shared/api/request';
import type { Saved } from '@shared/api/sandbox';
import { Refused } from '@shared/core/refusal';
import type { Catalog } from '@shared/kit/catalog';
import { catalogOf } from '../store/catalog';
import { read, write, type Database } from '../store/database';
import { freeName, itemAt, itemOf, unarchivedItems } from '../store/items';
import { copyStories } from '../store/stories';
import type { ItemBehaviour } from './context';

/** Armies, scenarios and campaign plans are kept alike: each is checked and written whole. */
export interface DocumentKind<Content> {
  kind: ItemKind;
  checked(catalog: Catalog, content: unknown): Content;
  insert(db: Database, name: string, content: Content): number;
  update(db: Database, id: number, content: Content): void;
  load(db: Database, id: number): Content;
}

export function open<Content>(
  db: Database,
  { kind, load }: DocumentKind<Content>,
  id: number,
): Saved<Content> {
  return read(db, () => ({ item: itemOf(db, id, kind), content: load(db, id) }));
}

export function create<Content>(
  db: Database,
  documentKind: DocumentKind<Content>,
  name: string,
  content: unknown,
): Saved<Content> {
  const series = (attempt: number): string => (attempt === 1 ? name : `${name.slice(0, 110)} ${attempt}`);
  return write(db, () =>
    open(
      db,
      documentKind,
      documentKind.insert(
        db,
        freeName(db, documentKind.kind, series),
        documentKind.checked(catalogOf(db), content),
      ),
    ),
  );
}

export function save<Content>(
  db: Database,
  documentKind: DocumentKind<Content>,
  at: Revision,
  content: unknown,
): Item {
  return write(db, () => {
    documentKind.update(
      db,
      itemAt(db, documentKind.kind, at).id,
      documentKind.checked(catalogOf(db), content),
    );
    return itemOf(db, at.id);
  });
}

export function list<Content>(db: Database, { kind, load }: DocumentKind<Content>): Saved<Content>[] {
  return read(db, () => unarchivedItems(db, [kind]).map((item) => ({ item, content: load(db, item.id) })));
}

/** A scenario that cannot be played is work in progress, and no fault of the library's. */
export function kindOf<Content>(documentKind: DocumentKind<Content>): ItemBehaviour {
  return {
    duplicate(db, id, name) {
      const copy = documentKind.insert(db, name, documentKind.load(db, id));
      copyStories(db, id, copy);
      return copy;
    },
    pack: (db, id) => documentKind.load(db, id),
    unpack: (db, { name, content }) =>
      documentKind.insert(db, name, documentKind.checked(catalogOf(db), content)),
    check(db, id) {
      try {
        documentKind.checked(catalogOf(db), documentKind.load(db, id));
        return [];
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        return [`is not valid: ${error.message.replace(/^The \w+ cannot be saved: /, '')}`];
      }
    },
  };
}
