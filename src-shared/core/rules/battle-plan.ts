// What a computer commander means to do in a battle. It is stored with his choices, so it outlives a pause or an undo.
import { z } from 'zod';
import { TEMPERAMENTS } from '../temperament';

const point = z.object({ x: z.number(), y: z.number() });

export const planKindSchema = z.enum(['advance', 'hold', 'refuse', 'centre', 'envelop', 'skirmish', 'race']);
export type PlanKind = z.infer<typeof planKindSchema>;

export const roleSchema = z.enum([
  // These close with the enemy: the nearest, the one at `to`, or his flank by way of `to`.
  'line',
  'strike',
  'wing',
  // These shoot, and the second gives ground as it does.
  'screen',
  'harass',
  // These go to `to` and wait there, unless a good charge offers.
  'post',
  'refused',
  'reserve',
  'guard',
  // These do what the victory terms ask.
  'seize',
  'exit',
]);

const task = z.object({
  unit: z.string(),
  role: roleSchema,
  to: point.optional(),
  /** How near to `to` is near enough, in inches. */
  within: z.number().optional(),
  /** What is at `to`, where that has a name. */
  place: z.string().optional(),
});
export type UnitTask = z.infer<typeof task>;
export type Role = UnitTask['role'];

/** A plan as it is shown after the battle. A mark of one point is a group that stays there. */
const sketch = z.object({
  text: z.string(),
  marks: z.array(z.object({ label: z.string(), points: z.array(point).min(1) })),
});
export type PlanSketch = z.infer<typeof sketch>;

export const battlePlanSchema = z.object({
  kind: planKindSchema,
  /** "we have the faster troops". */
  why: z.string(),
  /** The wing that strikes: 1 is the right. */
  wing: z.literal([-1, 1]),
  temperament: z.enum(TEMPERAMENTS).optional(),
  /** The turn for which the tasks were given. */
  turn: z.int(),
  /** How things stood when it was made: the turn, its lead in shares of an army, and the inches between the armies. */
  outset: z.object({ turn: z.int(), lead: z.number(), gap: z.number() }),
  stage: z.enum(['deploying', 'opening', 'committed']),
  /** It was made in this turn by one who had not commanded before, so units may have moved without it. */
  midway: z.boolean(),
  failed: z.array(planKindSchema),
  tasks: z.array(task),
  /** Only in the turn in which it is begun or changed. */
  sketch: sketch.optional(),
  /** What he says aloud of a change. */
  news: z.string().optional(),
});
export type BattlePlan = z.infer<typeof battlePlanSchema>;
