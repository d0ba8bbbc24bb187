import { z } from 'zod';
import { idSchema, nameSchema, sideSchema } from '../core/schemas';
import type { Side } from '../core/side';
import { GRID_KINDS, GRID_SIDE, sizeOfGrid } from '../space/grid';
import type { Area } from '../space/polygon';
import type { Point, Pose } from '../space/pose';
import { CLOTHS, EDGES, TERRAIN_KINDS, type Edge, type Table } from '../space/terrain';
import type { Term } from './victory';

export interface Reinforcement<Unit> {
  turn: number;
  /** The army's own edge unless given. */
  edge?: Edge;
  /** Inches along the edge from its north or west end; the middle unless given. */
  along?: number;
  units: Unit[];
}

export interface Army<Unit> {
  side: Side;
  /** The edge at its back. */
  edge: Edge;
  /** Where it may deploy. */
  zone: Area;
  units: Unit[];
  reinforcements?: Reinforcement<Unit>[];
}

/** A scenario for any table rule set, which says only what a unit is. */
export interface BattleSetup<Unit> {
  table: Table;
  armies: [Army<Unit>, Army<Unit>];
  turnLimit?: number;
  victory: Term[];
}

export const TABLE_SIDE = { min: 12, max: 240 };
export const MOST = { units: 60, features: 100, corners: 200 };

const inches = z.number().min(-500).max(500);
const size = z.number().positive().max(500);
const turn = z.int().min(1).max(200);
const points = z.int().min(0).max(100);
const edge = z.enum(EDGES);

export const pointSchema: z.ZodType<Point> = z.object({ x: inches, y: inches });
export const poseSchema: z.ZodType<Pose> = z.object({
  x: inches,
  y: inches,
  facing: z.number().min(-720).max(720),
});

const cellsAlong = z.int().min(GRID_SIDE.min).max(GRID_SIDE.max);

const tableShape = z.object({
  width: z.number().max(TABLE_SIDE.max).default(72),
  depth: z.number().max(TABLE_SIDE.max).default(48),
  terrain: z
    .array(
      z.object({
        kind: z.enum(TERRAIN_KINDS),
        name: nameSchema.optional(),
        outline: z.array(pointSchema).min(3, 'an outline needs at least three points').max(MOST.corners),
      }),
    )
    .max(MOST.features),
  cloth: z.enum(CLOTHS).optional(),
  grid: z
    .object({ kind: z.enum(GRID_KINDS), columns: cellsAlong, rows: cellsAlong, diagonals: z.boolean() })
    .optional(),
});

export const tableSchema: z.ZodType<Table> = tableShape.superRefine((table, context) => {
  for (const side of ['width', 'depth'] as const) {
    const message = table.grid
      ? table[side] !== sizeOfGrid(table.grid)[side] && `${side} must be that of its cells`
      : table[side] < TABLE_SIDE.min && `${side} must be at least ${TABLE_SIDE.min}`;
    if (message) context.addIssue({ code: 'custom', message, path: [side] });
  }
});

export const termSchema: z.ZodType<Term> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('break') }),
  z.object({ kind: z.literal('hold'), name: nameSchema, at: pointSchema, radius: size, points }),
  z.object({ kind: z.literal('leave'), side: idSchema, edge, share: z.number().positive().max(1) }),
  z.object({ kind: z.literal('kill'), side: idSchema, hero: idSchema.optional() }),
  z.object({ kind: z.literal('protect'), side: idSchema, hero: idSchema.optional(), points }),
  z.object({ kind: z.literal('survive'), side: idSchema, points }),
]);

/** A battle that is well formed, though it may not yet be fit to play: an army may be empty, or a zone off the table. */
export function draftBattleSchema<Unit>(unit: z.ZodType<Unit>): z.ZodType<BattleSetup<Unit>> {
  const units = z.array(unit).max(MOST.units);
  const army = z.object({
    side: sideSchema,
    edge,
    zone: z.object({ x: inches, y: inches, width: size, depth: size }),
    units,
    reinforcements: z
      .array(z.object({ turn, edge: edge.optional(), along: inches.optional(), units }))
      .max(20)
      .optional(),
  });
  return z.object({
    table: tableSchema,
    armies: z.tuple([army, army]),
    turnLimit: turn.optional(),
    victory: z.array(termSchema).max(20),
  });
}

export function battleSchema<Unit>(unit: z.ZodType<Unit>): z.ZodType<BattleSetup<Unit>> {
  return draftBattleSchema(unit).superRefine(({ table, armies, victory }, context) => {
    const fault = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', message, path });
    const sides = armies.map(({ side }) => side.id);
    if (sides[0] === sides[1]) fault('the two sides need different ids', 'armies', 1, 'side');
    armies.forEach(({ units, zone: { x, y, width, depth } }, index) => {
      if (units.length === 0) fault('there must be at least one unit', 'armies', index, 'units');
      if (x < 0 || y < 0 || x + width > table.width || y + depth > table.depth)
        fault('a deployment zone must lie on the table', 'armies', index, 'zone');
    });
    victory.forEach((term, index) => {
      if ('side' in term && !sides.includes(term.side))
        fault(`there is no side "${term.side}"`, 'victory', index, 'side');
    });
  });
}
