import { z } from 'zod';
import { idSchema, nameSchema } from '../core/schemas';
import type { Draft } from '../sandbox/draft';
import type { Roster } from '../sandbox/roster';
import type { Item } from './library';
import { answering, atRevision, byId, nothing } from './request';

/** An army or a scenario as it is stored. */
export interface Saved<Content> {
  item: Item;
  content: Content;
}

/** How the summary of a scenario that cannot be played begins. Finding that out again takes a while. */
export const NOT_READY = 'Not ready to play';

/** What is saved is checked by its own rule set's schemas, which only the service can pick. */
const content = z.unknown();

export const sandboxRequests = {
  /** Empty, or a copy of one of the rule set's lists. */
  'army.create': answering<Saved<Roster>>()(z.object({ rules: idSchema, list: idSchema.optional() })),
  'army.open': answering<Saved<Roster>>()(byId),
  'army.save': answering<Item>()(atRevision.extend({ content })),
  /** Those that are not archived, the last changed first. */
  'army.list': answering<Saved<Roster>[]>()(nothing),

  /** A name that is taken gets a number. */
  'scenario.create': answering<Saved<Draft>>()(z.object({ name: nameSchema, content })),
  'scenario.open': answering<Saved<Draft>>()(byId),
  'scenario.save': answering<Item>()(atRevision.extend({ content })),
  'scenario.list': answering<Saved<Draft>[]>()(nothing),
};
