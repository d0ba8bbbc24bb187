import { z } from 'zod';
import { idSchema, nameSchema } from '../core/schemas';
import type { ForeignRoster } from '../rosters/foreign-roster';
import type { Roster } from '../sandbox/roster';
import { answering, atRevision, byId, fileSchema, nothing } from './request';
import type { Saved } from './sandbox';

export interface RosterPreview {
  name: string;
  roster: ForeignRoster;
  /** What it would change in the stored roster of that name. Null if there is none. */
  differences: string[] | null;
}

/** The name is the file's own unless given. */
const file = fileSchema.extend({ name: nameSchema.optional() });
const saved = answering<Saved<ForeignRoster>>();

export const rosterRequests = {
  'roster.preview': answering<RosterPreview>()(file),
  /** A roster of the same name is revised, so that importing a file twice adds nothing. */
  'roster.import': saved(file),
  'roster.open': saved(byId),
  /** Those that are not archived, the last changed first. */
  'roster.list': answering<Saved<ForeignRoster>[]>()(nothing),
  /** Says how many models the unit at this position has. */
  'roster.count': saved(atRevision.extend({ unit: z.int().min(0), models: z.int().min(1).max(1000) })),
  /** Stores a new army for a built-in rule set, drafted from the roster. */
  'roster.convert': answering<Saved<Roster>>()(byId.extend({ rules: idSchema })),
};
