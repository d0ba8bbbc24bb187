import type { Item, ItemKind } from '@shared/api/library';
import type { Revision } from '@shared/api/request';
import type { Saved } from '@shared/api/sandbox';
import { refusalsOf } from '@shared/core/refusal';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { catalogOf } from '../store/catalog';
import { read, write, type Database } from '../store/database';
import type { DocumentStore } from '../store/documents';
import {
  numberedNames,
  freeName,
  insertItem,
  itemAtRevision,
  itemOf,
  reviseItem,
  unarchivedItems,
} from '../store/items';
import type { Context, ItemBehaviour } from './context';

type Library = Pick<Context, 'db'>;

/** A kind of item that is checked and written whole. `open`, `create`, `save` and `list` are handlers of requests. */
export class DocumentKind<Content> implements ItemBehaviour<Content> {
  constructor(
    private readonly kind: ItemKind,
    private readonly store: DocumentStore<Content>,
    readonly parse: (catalog: Catalog, content: unknown) => Content,
    private readonly summarise: (catalog: Catalog, content: Content) => string,
  ) {}

  load(db: Database, id: number): Content {
    return this.store.one(db, id);
  }

  insert(db: Database, name: string, content: Content): number {
    const summary = this.summarise(catalogOf(db), content);
    const id = insertItem(db, this.kind, name, { summary, finished: false });
    this.store.put(db, id, content);
    return id;
  }

  update(db: Database, id: number, content: Content): void {
    this.store.put(db, id, content);
    reviseItem(db, id, { summary: this.summarise(catalogOf(db), content), finished: false });
  }

  /** A scenario that cannot be played is work in progress, and no fault of the library's. */
  check(db: Database, id: number): string[] {
    return refusalsOf(() => this.parse(catalogOf(db), this.load(db, id))).map(
      ({ message }) => `is not valid: ${message.replace(/^The \w+ cannot be saved: /, '')}`,
    );
  }

  readonly open = ({ db }: Library, { id }: { id: number }): Saved<Content> =>
    read(db, () => ({ item: itemOf(db, id, this.kind), content: this.load(db, id) }));

  readonly list = ({ db }: Library): Saved<Content>[] =>
    read(db, () =>
      unarchivedItems(db, [this.kind]).map((item) => ({ item, content: this.load(db, item.id) })),
    );

  readonly create = ({ db }: Library, given: { name: string; content: unknown }): Saved<Content> =>
    write(db, () => {
      const name = freeName(db, this.kind, numberedNames(given.name));
      return this.open({ db }, { id: this.insert(db, name, this.parse(catalogOf(db), given.content)) });
    });

  readonly save = ({ db }: Library, given: Revision & { content: unknown }): Item =>
    write(db, () => {
      this.update(db, itemAtRevision(db, this.kind, given).id, this.parse(catalogOf(db), given.content));
      return itemOf(db, given.id);
    });
}
