import { z } from 'zod';
import { sideSchema } from '../../core/schemas';
import type { Side } from '../../core/side';
import { REAL_TABLE } from '../real-table';
import { chainSchema } from './chain';
import { commonSchema, entrySchema } from './common';
import { eventsSchema } from './events';
import { mapSchema, type WarMap } from './map';

const memberSchema = z.object({
  side: sideSchema,
  player: z.string().trim().max(120).default(''),
  units: z.array(entrySchema).max(500).default([]),
});

const score = z.int().min(0).max(100);
/** What results count for in the league table. */
export const pointsSchema = z.object({ win: score, draw: score, loss: score });
export type Points = z.infer<typeof pointsSchema>;
export const USUAL_POINTS: Points = { win: 3, draw: 1, loss: 0 };

const openSchema = commonSchema.extend({
  shape: z.literal('open'),
  members: z.array(memberSchema).max(100),
  points: pointsSchema,
  /** One befalls a side of each battle, after it. */
  events: eventsSchema.optional(),
  /** It ends after so many battles, or with null when the umpire says. */
  length: z.int().min(1).max(10_000).nullable(),
});
export type Club = z.infer<typeof openSchema>;

/** A template that is well formed, and so can be kept. It can be played once `faultsOf` finds nothing in it. */
export const templateSchema = z.discriminatedUnion('shape', [chainSchema, mapSchema, openSchema]);
export type Template = z.infer<typeof templateSchema>;
export type WrittenTemplate = z.input<typeof templateSchema>;

export function sidesIn(template: Template): Side[] {
  if (template.shape === 'chain') return [template.side, template.enemy];
  return (template.shape === 'map' ? template.powers : template.members).map(({ side }) => side);
}

/** A map whose armies are only lists, for a game that Sandtable does not have. */
export function isPaperWar(template: Template): template is WarMap & { rules: typeof REAL_TABLE } {
  return template.shape === 'map' && template.rules === REAL_TABLE;
}
