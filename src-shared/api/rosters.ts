import { z } from 'zod';
import { idSchema, nameSchema } from '../core/schemas';
import type { ForeignRoster, ReadRoster } from '../rosters/foreign-roster';
import type { Roster } from '../sandbox/roster';
import { fileSchema } from './imports';
import { answering, atRevision, byId, nothing } from './request';
import type { Saved } from './sandbox';

export interface RosterPreview extends ReadRoster {
  /** What it would change in the stored roster of that name. Null if there is none. */
  differences: string[] | null;
}

/** The name is the file's own unless given. With `asNew`, no stored roster is revised. */
const file = fileSchema.extend({ name: nameSchema.optional(), asNew: z.boolean().default(false) });
const saved = answering<Saved<ForeignRoster>>();

export const rosterRequests = {
  'roster.preview': answering<RosterPreview>()(file),
  /** Revises the stored roster that is named, or that this is a version of, so that importing a file twice adds nothing. */
  'roster.import': saved(file),
  'roster.open': saved(byId),
  /** Those that are not archived, the last changed first. */
  'roster.list': answering<Saved<ForeignRoster>[]>()(nothing),
  /** Says how many models the unit at this position has. */
  'roster.count': saved(atRevision.extend({ unit: z.int().min(0), models: z.int().min(1).max(1000) })),
  /** Stores a new army for a built-in rule set, drafted from the roster. */
  'roster.convert': answering<Saved<Roster>>()(byId.extend({ rules: idSchema })),
};
