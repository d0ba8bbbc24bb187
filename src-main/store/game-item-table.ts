import type { Database } from './database';
import { keepShippedVersions } from './games';
import { SqlTable } from './table';

/** A table whose row says which game its item is for. Each that the view `rules_of_items` reads must be one. */
export class GameItemTable<Row extends object> extends SqlTable<Row> {
  override put(db: Database, id: number, row: Row): void {
    super.put(db, id, row);
    keepShippedVersions(db, id);
  }
}
