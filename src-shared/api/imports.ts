import { z } from 'zod';
import { bytesSchema } from './request';

/** What a column of results can hold, and what the preview calls it. */
export const RESULT_ROLES = {
  race: 'Race',
  team: 'Team',
  faction: 'Faction',
  place: 'Place',
  points: 'Points',
  finisher: 'Who took this place',
  status: 'Why no place',
  bonus: 'Bonus',
  penalty: 'Penalty',
  reason: 'Reason for a bonus',
  total: 'Season total',
  rank: 'Season rank',
  purse: 'Purse',
  date: 'Date',
  'date-dmy': 'Date, day first',
  'date-mdy': 'Date, month first',
  ignore: 'Ignore',
} as const;
export type ResultRole = keyof typeof RESULT_ROLES;

/** The same for a roster. */
export const ROSTER_ROLES = {
  unit: 'Unit',
  models: 'Models',
  points: 'Points',
  'points-each': 'Points per model',
  keywords: 'Equipment',
  stat: 'Stat',
  profile: 'Profile',
  'profile-type': 'Profile type',
  'likely-models': 'Likely models',
  game: 'Game',
  ignore: 'Ignore',
} as const;
export type RosterRole = keyof typeof ROSTER_ROLES;

export const ROLES = { results: RESULT_ROLES, roster: ROSTER_ROLES };
export type SheetKind = keyof typeof ROLES;

/** Those that the preview offers. The command line takes any other by its name too. */
export const ENCODINGS: Readonly<Record<string, string>> = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16': 'Unicode (UTF-16)',
  'windows-1252': 'Western (Windows-1252)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-1257': 'Baltic (Windows-1257)',
  macintosh: 'Western (old Mac)',
  cp850: 'Western (DOS)',
  shift_jis: 'Japanese (Shift JIS)',
  gb18030: 'Simplified Chinese (GB 18030)',
  big5: 'Traditional Chinese (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
};

/** A file to import, with what the user has said of it. */
export const fileSchema = z.object({
  fileName: z.string().max(1000),
  bytes: bytesSchema,
  /** The one sheet of a workbook to read. */
  sheet: z.string().max(200).optional(),
  encoding: z.string().max(40).optional(),
  /** Roles by heading, or by `columnName`, where the guess is wrong. */
  columns: z.record(z.string().max(1000), z.string().max(40)).optional(),
});
export type ImportFile = z.infer<typeof fileSchema>;

/** Names a column whose heading is blank or used twice. */
export function columnName(index: number): string {
  return `column ${index + 1}`;
}

export interface ColumnRole {
  heading: string;
  role: string;
}

export interface SheetRow {
  /** Where the row begins in the file, from 1. */
  line: number;
  cells: string[];
}

/** The top of a file, with the role that each column is read in. */
export interface ColumnsView {
  sheet: string | null;
  header: SheetRow;
  roles: string[];
  rows: SheetRow[];
  /** How many more rows there are. */
  more: number;
}

/** How a file is being read, whether or not it can be imported that way. */
export interface FileView {
  /** Null where there is nothing to choose: in a workbook, or in text with no letters beyond ASCII. */
  encoding: string | null;
  /** The sheets of a workbook. */
  sheets: string[];
  /** Null for a file that has no columns. */
  columns: ColumnsView | null;
}
