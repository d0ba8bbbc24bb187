import type { ItemKind } from '@shared/api/library';
import { present } from '@shared/core/refusal';
import type { Catalog } from '@shared/kit/catalog';
import { catalogOf } from './catalog';
import type { Database } from './database';
import { insertItem, reviseItem } from './items';

export interface Documents<Content> {
  insert(db: Database, name: string, content: Content): number;
  update(db: Database, id: number, content: Content): void;
  load(db: Database, id: number): Content;
}

export function documentsOf<Content>(
  kind: ItemKind,
  summaryOf: (content: Content, catalog: Catalog) => string,
): Documents<Content> {
  return {
    insert(db, name, content) {
      const id = insertItem(db, kind, name, { summary: summaryOf(content, catalogOf(db)), finished: false });
      db.prepare('INSERT INTO workshop_documents (id, content) VALUES (?, ?)').run(
        id,
        JSON.stringify(content),
      );
      return id;
    },
    update(db, id, content) {
      db.prepare('UPDATE workshop_documents SET content = ? WHERE id = ?').run(JSON.stringify(content), id);
      reviseItem(db, id, { summary: summaryOf(content, catalogOf(db)), finished: false });
    },
    load(db, id) {
      const query = db.prepare<[number], string>('SELECT content FROM workshop_documents WHERE id = ?');
      return JSON.parse(present(query.pluck().get(id), `${kind} ${id}`)) as Content;
    },
  };
}
