import { z } from 'zod';
import { Refused } from '../core/refusal';
import { idSchema } from '../core/schemas';
import type { Side } from '../core/side';
import type { Source } from '../report/writing';
import { editsSchema, type Edits, type FigureChoices } from '../report/edits';
import { fileSchema, type FileView } from './imports';
import type { Item, ItemKind, Subject } from './library';
import { answering, byId, nothing } from './request';
import { PAPERS } from './setting-choices';

/** The extension of a file that holds one item whole. */
export const SANDFILE = 'sandfile';

export const MOST_MEGABYTES = 50;
/** Such a file carries photographs. */
export const MOST_SANDFILE_MEGABYTES = 400;

export const MOST_GAME_MEGABYTES = 1;

function mostMegabytesOf(fileName: string): number {
  if (/\.ya?ml$/i.test(fileName)) return MOST_GAME_MEGABYTES;
  return fileName.toLowerCase().endsWith(`.${SANDFILE}`) ? MOST_SANDFILE_MEGABYTES : MOST_MEGABYTES;
}

/** To be asked before a file is read at all. */
export function requireFileSize(
  fileName: string,
  size: number,
  most: number = mostMegabytesOf(fileName),
): void {
  if (size > most * 2 ** 20) throw new Refused('file-too-large', `${fileName} is over ${most} MB.`);
}

export const PRINTS = ['cards', 'roster-sheet', 'reference', 'briefing'] as const;
export type Print = (typeof PRINTS)[number];

/** All that can be made of an item, and the formats that each comes in. */
export const FORMATS = {
  report: ['html', 'md', 'pdf', 'bbcode'],
  replay: ['gif'],
  results: ['xlsx', 'csv'],
  standings: ['xlsx', 'csv'],
  'standings-picture': ['png'],
  roster: ['xlsx', 'csv'],
  whole: [SANDFILE],
  cards: ['pdf', 'html'],
  'roster-sheet': ['pdf', 'html'],
  reference: ['pdf', 'html'],
  briefing: ['pdf', 'html'],
} as const;
export type Product = keyof typeof FORMATS;

const PRODUCTS: Partial<Record<ItemKind, readonly Product[]>> = {
  match: ['report', 'replay', 'briefing', 'cards', 'roster-sheet', 'reference'],
  season: ['report', 'results', 'standings', 'standings-picture'],
  campaign: ['report', 'cards', 'roster-sheet', 'briefing', 'reference'],
  army: ['roster', 'cards', 'roster-sheet', 'reference'],
  roster: ['roster', 'cards', 'roster-sheet'],
  scenario: ['briefing', 'cards', 'roster-sheet', 'reference'],
  house: ['reference'],
  game: ['reference'],
  general: ['report'],
};

export function productsOf(kind: ItemKind): Product[] {
  return [...(PRODUCTS[kind] ?? []), 'whole'];
}

/** An item of the library, a built-in scenario, or a rule set. */
const subjectSchema = z.union([byId, z.object({ scenario: idSchema }), z.object({ rules: idSchema })]);
export type ExportSubject = z.infer<typeof subjectSchema>;

const printSchema = z.object({
  of: subjectSchema,
  product: z.enum(Object.keys(FORMATS) as Product[]),
  paper: z.enum(PAPERS).default('A4'),
  /** A report is to have its appendix, whatever was chosen in the editor. */
  appendix: z.boolean().optional(),
  /** Rule options laid over the subject's own, for a quick reference or a briefing. */
  options: z.record(z.string(), z.unknown()).default({}),
  /** The side that is to read it. Without one, a page has no secret of any side that a person might play. */
  side: z.string().max(120).optional(),
});
export type ExportRequest = z.output<typeof printSchema>;

/** What a file would add to the library. */
export interface SandfilePreview {
  item: Item;
  /** Its name in the file, where that is taken here. */
  wasCalled: string | null;
  matches: number;
  pictures: number;
}

export interface SavedFile {
  /** Its full path. */
  file: string;
  /** How many pictures could not be cleaned, and are not in it. */
  leftOut: number;
}

export interface OpenReport {
  item: Item;
  source: Source;
  /** Null until he has made any. */
  edits: Edits | null;
  choices: FigureChoices;
  /** Where its notes and photographs are kept. */
  story: Subject;
}

const figureKey = z.string().max(400);
const length = z.number().min(0).max(100_000);

export const fileRequests = {
  /** Which import a file is for. */
  'exchange.identify': answering<'results' | 'roster' | 'whole' | 'game'>()(fileSchema),
  'exchange.view': answering<FileView>()(fileSchema.extend({ kind: z.enum(['results', 'roster']) })),
  'exchange.preview': answering<SandfilePreview>()(fileSchema),
  /** Always adds a new item, under a free name. */
  'exchange.import': answering<SandfilePreview>()(fileSchema),

  'report.open': answering<OpenReport>()(byId),
  'report.save': answering<null>()(byId.extend({ edits: editsSchema })),
  /** He has left the editor. */
  'report.close': answering<null>()(byId),
  /** Its text and tables, for the clipboard. */
  'report.text': answering<{ html: string; text: string; bbcode: string }>()(byId),
  /** One of its pictures, as a PNG. */
  'report.picture': answering<Uint8Array>()(byId.extend({ figure: figureKey })),

  /** A season's standings, as a PNG. */
  'file.standingsPicture': answering<Uint8Array>()(byId),
  /** Asks where to. Null if the user thought better of it. */
  'file.save': answering<SavedFile | null>()(printSchema.extend({ format: z.string().max(10) })),
  /** How much of the replay that is being saved has been drawn, from 0 to 1. Null while none is. */
  'file.progress': answering<number | null>()(nothing),
  'file.cancel': answering<null>()(nothing),
  /** The sides that have secrets from each other on its pages, and so can each have a copy of their own. */
  'file.readers': answering<Side[]>()(printSchema.pick({ of: true, options: true })),
  'file.print': answering<null>()(printSchema),
  /** A part of the window, as a PNG. */
  'file.view': answering<Uint8Array>()(z.object({ x: length, y: length, width: length, height: length })),
};
