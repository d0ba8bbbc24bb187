import { basename } from 'node:path';
import type { Command } from 'commander';
import { ROLES, type ColumnRole, type ImportFile, type SheetKind } from '@shared/api/imports';
import { readImportFile } from '../files/reading';
import { parsePair, type Pairs } from './command';
import { forTerminal, type Output } from './output';

export interface ImportFlags {
  sheet?: string;
  encoding?: string;
  column?: Pairs;
  dryRun?: boolean;
}

export function withImportFlags(command: Command, kind: SheetKind): Command {
  const roles = Object.keys(ROLES[kind]).join(', ');
  return command
    .option('--sheet <name>', 'the sheet of a workbook to read')
    .option(
      '--column <heading=role>',
      `what a column holds; may be repeated. The roles are ${roles}`,
      parsePair,
    )
    .option('--encoding <name>', 'for a text file that came out garbled, such as windows-1250')
    .option('--dry-run', 'show what was understood, and store nothing');
}

export function fileFrom(path: string, { sheet, encoding, column }: ImportFlags): ImportFile {
  return { fileName: basename(path), bytes: readImportFile(path), sheet, encoding, columns: column };
}

/** Adds the role that each column was read in. The warnings also go to stderr. */
export function withColumnRoles(
  report: Output & { json: object },
  { readAs, columns = [], warnings }: { readAs?: string; columns?: ColumnRole[]; warnings: string[] },
): Output {
  for (const warning of warnings) console.error(forTerminal(warning));
  const byRole = [...Map.groupBy(columns, ({ role }) => role)].map(([role, all]) => {
    const headings = all.map(({ heading }) => heading);
    return `  ${role}: ${(headings.length > 12 ? [...headings.slice(0, 10), `${headings.length - 10} more`] : headings).join(', ')}`;
  });
  const told = byRole.length > 0 ? [[readAs ?? 'The columns were read as:', ...byRole].join('\n')] : [];
  return { json: { ...report.json, readAs, columns, warnings }, text: [...told, report.text].join('\n\n') };
}
