import { z } from 'zod';
import { present } from '../core/refusal';
import { rosterUnitSchema } from '../core/roster';
import { idSchema, nameSchema, sideSchema } from '../core/schemas';
import { tableSchema, termSchema } from '../field/scenario';
import { EDGES } from '../field/terrain';
import { chartSchema, spotSchema } from './chart';
import { tablesSchema } from './tables';

const prose = z.string().min(1).max(4000);
const turn = z.int().min(1).max(200);
const units = z.array(rosterUnitSchema).max(60);
const edge = z.enum(EDGES);
const camp = z.object({
  edge,
  zone: z.object({ x: z.number(), y: z.number(), width: z.number(), depth: z.number() }),
});

/** Where a result leads, and what it brings. */
const roadSchema = z.object({
  /** A stage or an ending. */
  to: idSchema,
  text: prose,
  /** Strength shared among the units that are short. */
  replacements: z.int().min(0).max(1000).default(0),
  /** They join in this order, while the army has room. */
  recruits: units.default([]),
  /** How the next battle differs for an army that comes this way. */
  twist: z
    .object({
      text: prose,
      turnLimit: turn.optional(),
      enemyGains: units.default([]),
      enemyLoses: z.array(idSchema).default([]),
    })
    .optional(),
});
export type Road = z.infer<typeof roadSchema>;

const stageSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** Its name is written as it reads in a sentence. */
  place: z.object({ name: nameSchema, at: spotSchema, label: z.enum(['left', 'right', 'below']) }),
  briefing: prose,
  table: tableSchema,
  own: camp,
  enemy: camp.extend({
    units: units.min(1),
    reinforcements: z.array(z.object({ turn, edge: edge.optional(), units: units.min(1) })).default([]),
  }),
  victory: z.array(termSchema).min(1),
  turnLimit: turn.optional(),
  won: roadSchema,
  /** A drawn battle goes this way too. */
  lost: roadSchema,
});
export type Stage = z.infer<typeof stageSchema>;

const endingSchema = z.object({ id: idSchema, name: nameSchema, won: z.boolean(), text: prose });
export type Ending = z.infer<typeof endingSchema>;

const shape = z.object({
  id: idSchema,
  name: nameSchema,
  description: prose,
  rules: idSchema,
  side: sideSchema,
  enemy: sideSchema,
  roster: units.min(1),
  mostUnits: z.int().min(1).max(60),
  /** The hero, and then his heirs in order. */
  heroes: z.array(z.object({ id: idSchema, name: nameSchema, epithet: nameSchema })),
  tables: tablesSchema,
  chart: chartSchema,
  /** The campaign opens with the first. A road leads only to a later one, so every campaign ends. */
  stages: z.array(stageSchema).min(1).max(200),
  endings: z.array(endingSchema).min(1),
  /** The ending for an army with nobody left. */
  annihilation: endingSchema.extend({ won: z.literal(false) }),
});
export type Chain = z.infer<typeof shape>;
export type WrittenChain = z.input<typeof shape>;
export type WrittenStage = WrittenChain['stages'][number];

function repeated(things: readonly { id: string }[]): string | undefined {
  return things.find(({ id }, index) => things.findIndex((other) => other.id === id) !== index)?.id;
}

export const chainSchema = shape.superRefine((chain, context) => {
  const fault = (message: string, ...path: (string | number)[]): void =>
    context.addIssue({ code: 'custom', message, path });
  const { stages, endings, roster, heroes } = chain;

  const twin = repeated([...stages, ...endings]);
  if (twin) fault(`two stages or endings share the id "${twin}"`, 'stages');
  const recruits = stages.flatMap(({ won, lost }) => [...won.recruits, ...lost.recruits]);
  const double = repeated([...roster, ...heroes, ...recruits]);
  if (double) fault(`two units or heroes share the id "${double}"`, 'roster');

  stages.forEach((stage, index) => {
    for (const result of ['won', 'lost'] as const) {
      const { to, twist } = stage[result];
      const next = stages.slice(index + 1).find(({ id }) => id === to);
      if (!next && !endings.some(({ id }) => id === to))
        fault(`"${to}" is neither a later stage nor an ending`, 'stages', index, result, 'to');
      const stranger = twist?.enemyLoses.find((gone) => !next?.enemy.units.some(({ id }) => id === gone));
      if (stranger) fault(`the next enemy has no unit "${stranger}"`, 'stages', index, result, 'twist');
    }
  });
});

export function stageOf(chain: Chain, id: string): Stage {
  return present(
    chain.stages.find((stage) => stage.id === id),
    `stage ${id}`,
  );
}

/** The number of battles on the longest way through. */
export function lengthOf({ stages }: Chain): number {
  const ahead = new Map<string, number>();
  for (const { id, won, lost } of stages.toReversed())
    ahead.set(id, 1 + Math.max(ahead.get(won.to) ?? 0, ahead.get(lost.to) ?? 0));
  return ahead.get(stages[0]?.id ?? '') ?? 0;
}
