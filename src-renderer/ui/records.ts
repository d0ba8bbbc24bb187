import type { RecordsField } from '@shared/core/fields';
import { resolveOptions, type Option, type Row } from '@shared/core/options';
import { idFrom } from '@shared/core/words';

function freeId(rows: readonly Row[], name: string): string {
  const stem = idFrom(name).slice(0, 60).replace(/^-|-$/g, '') || 'own';
  let id = stem;
  for (let attempt = 2; rows.some((row) => row.id === id); attempt++) id = `${stem}-${attempt}`;
  return id;
}

/** The rows with one of them changed, or with a new one last if it has no id yet. Throws if it will not do. */
export function withRow(table: RecordsField, rows: readonly Row[], row: Row): Row[] {
  const all = row.id
    ? rows.map((other) => (other.id === row.id ? row : other))
    : [...rows, { ...row, id: freeId(rows, row.name) }];
  return resolveOptions({ table: table.schema as Option }, { table: all }).table as Row[];
}
