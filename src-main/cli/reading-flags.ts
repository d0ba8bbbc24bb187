import { basename } from 'node:path';
import type { Command } from 'commander';
import { ROLES, type ColumnRole, type ImportFile, type SheetKind } from '@shared/api/imports';
import { bytesOf } from '../files/reading';
import { pair, type Pairs } from './command';
import { printable, type Report } from './output';

export interface ReadingFlags {
  sheet?: string;
  encoding?: string;
  column?: Pairs;
  dryRun?: boolean;
}

export function withReadingFlags(command: Command, kind: SheetKind): Command {
  const roles = Object.keys(ROLES[kind]).join(', ');
  return command
    .option('--sheet <name>', 'the sheet of a workbook to read')
    .option('--column <heading=role>', `what a column holds; may be repeated. The roles are ${roles}`, pair)
    .option('--encoding <name>', 'for a text file that came out garbled, such as windows-1250')
    .option('--dry-run', 'show what was understood, and store nothing');
}

export function fileFrom(path: string, { sheet, encoding, column }: ReadingFlags): ImportFile {
  return { fileName: basename(path), bytes: bytesOf(path), sheet, encoding, columns: column };
}

/** Adds the role that each column was read in. The warnings also go to stderr. */
export function withReading(
  report: Report & { json: object },
  { readAs, columns = [], warnings }: { readAs?: string; columns?: ColumnRole[]; warnings: string[] },
): Report {
  for (const warning of warnings) console.error(printable(warning));
  const byRole = [...Map.groupBy(columns, ({ role }) => role)].map(([role, all]) => {
    const headings = all.map(({ heading }) => heading);
    return `  ${role}: ${(headings.length > 12 ? [...headings.slice(0, 10), `${headings.length - 10} more`] : headings).join(', ')}`;
  });
  const told = byRole.length > 0 ? [[readAs ?? 'The columns were read as:', ...byRole].join('\n')] : [];
  return { json: { ...report.json, readAs, columns, warnings }, text: [...told, report.text].join('\n\n') };
}
