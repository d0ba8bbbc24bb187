import { z } from 'zod';
import type { Plan } from '../campaign/plan/plan';
import { nameSchema } from '../core/schemas';
import type { Item } from './library';
import { answering, atRevision, byId, nothing } from './request';
import type { Saved } from './sandbox';

/** Checked by `checkedPlan`. */
const content = z.unknown();

export const planRequests = {
  /** A name that is taken gets a number. */
  'plan.create': answering<Saved<Plan>>()(z.object({ name: nameSchema, content })),
  'plan.open': answering<Saved<Plan>>()(byId),
  'plan.save': answering<Item>()(atRevision.extend({ content })),
  /** Those that are not archived, the last changed first. */
  'plan.list': answering<Saved<Plan>[]>()(nothing),
};
