import { z } from 'zod';
import { collectionSchema } from '../campaign/next-battle/scaling';
import { nameSchema } from '../core/schemas';
import type { Story } from '../core/story';
import { LENGTH_UNITS } from '../kit/measure';
import { LEVELS } from '../players/level-names';
import { answering, byId, bytesSchema, nothing } from './request';
import { APPEARANCES, PACES, PAPERS } from './setting-choices';

export const ITEM_KINDS = [
  'match',
  'season',
  'campaign',
  'army',
  'scenario',
  'plan',
  'roster',
  'house',
  'experiment',
  'game',
  'design',
  'general',
] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** One saved thing, as the library lists it. */
export interface Item {
  id: number;
  kind: ItemKind;
  parentId: number | null;
  name: string;
  summary: string;
  finished: boolean;
  archived: boolean;
  revision: number;
  touchedAt: string;
  /** The rule set of a match, an army or a scenario, or a game's current version. */
  rules: string | null;
}

const subjectSchema = z.object({ item: z.number().int(), part: z.string().max(60) });
/** What a story is about: an item, or with `part` something inside it. */
export type Subject = z.infer<typeof subjectSchema>;

export const settingsSchema = z.object({
  appearance: z.enum(APPEARANCES),
  pace: z.enum(PACES),
  sound: z.boolean(),
  /** At a real table, orders are read aloud. */
  spoken: z.boolean(),
  /** The last teaching battle, and its steps that have been read; with null, it has been stopped. */
  course: z.object({ match: z.int(), taken: z.array(z.string().max(200)).max(200).nullable() }).nullable(),
  lengths: z.enum(LENGTH_UNITS),
  /** The figures that he owns, to which a map's battles on a real table are scaled. */
  collection: collectionSchema.nullable(),
  /** The lessons already shown, as `<rule set>.<paragraph>`. */
  taught: z.array(z.string().max(100)).max(1000),
  teaching: z.boolean(),
  /** The level that the computer starts a new game at. */
  opponent: z.enum(LEVELS),
  paper: z.enum(PAPERS).nullable(),
});
export type Settings = z.infer<typeof settingsSchema>;

export const libraryRequests = {
  'library.list': answering<Item[]>()(nothing),
  /** The few last played, of those that are not archived. */
  'library.recent': answering<Item[]>()(nothing),
  /** Those that are not archived, the last changed first. */
  'library.ofKinds': answering<Item[]>()(
    z.object({ kinds: z.array(z.enum(ITEM_KINDS)).max(ITEM_KINDS.length) }),
  ),
  /** By item, the words in it that a search should find besides its name: notes, captions, teams and units. */
  'library.words': answering<Record<number, string>>()(nothing),
  'library.rename': answering<Item>()(byId.extend({ name: nameSchema })),
  'library.duplicate': answering<Item>()(byId),
  'library.archive': answering<Item>()(byId.extend({ archived: z.boolean() })),
  /** Moves it into the bin. */
  'library.delete': answering<null>()(byId),
  'library.check': answering<{ ok: boolean; problems: string[] }>()(nothing),

  'story.get': answering<Story>()(subjectSchema),
  'story.write': answering<Story>()(
    subjectSchema.extend({ date: z.iso.date().nullable(), notes: z.string().max(200_000) }),
  ),
  'story.addPhotograph': answering<Story>()(
    subjectSchema.extend({ fileName: z.string().max(300), bytes: bytesSchema }),
  ),
  'story.caption': answering<Story>()(
    subjectSchema.extend({ photograph: z.number().int(), caption: z.string().max(500) }),
  ),
  'story.removePhotograph': answering<Story>()(subjectSchema.extend({ photograph: z.number().int() })),

  'settings.get': answering<Settings>()(nothing),
  'settings.change': answering<Settings>()(settingsSchema.partial()),
  /** Makes the window fill the screen, or keeps the screen awake. What is left out stays as it is. */
  'screen.change': answering<{ full: boolean }>()(
    z.object({ full: z.boolean(), awake: z.boolean() }).partial(),
  ),
};
