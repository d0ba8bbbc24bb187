import { z } from 'zod';
import { memoized } from '../core/memoized';
import { nameSchema } from '../core/schemas';
import { contains } from '../space/polygon';

/** From the top left corner of the chart. */
export const spotSchema = z.tuple([z.number(), z.number()]);
export type Spot = z.infer<typeof spotSchema>;

const outlines = z.array(z.array(spotSchema).min(2).max(10_000));
const course = z.array(spotSchema).min(2).max(500);

/** The country that a campaign is fought over. It is only a picture: no rule reads it. */
export const chartSchema = z.object({
  title: nameSchema,
  width: z.number().positive(),
  height: z.number().positive(),
  /** Outlines. All else is sea, and one that runs the other way round within another is a lake. */
  lands: outlines,
  /** The land in the user's own picture, if he has traced it. Provinces end there. */
  shores: outlines.optional(),
  rivers: z.array(course),
  /** Peaks stand along each of these, highest in the middle. */
  ranges: z.array(z.object({ course, height: z.number().positive() })),
  woods: z.array(spotSchema),
  citadels: z.array(spotSchema),
  names: z.array(
    z.object({
      text: nameSchema,
      at: spotSchema,
      of: z.enum(['sea', 'land', 'feature']),
      slant: z.number(),
      /** It was written on the user's own picture, which hides all other lettering. */
      overPicture: z.boolean().optional(),
    }),
  ),
  /** The way by which a chain's army comes to its first battle, if it is to be drawn. */
  approach: z.array(spotSchema).max(500),
  cartouche: spotSchema,
  compass: spotSchema,
});
export type Chart = z.infer<typeof chartSchema>;

/** Land that runs past every edge of a chart. */
export function bareLands({ width, height }: Pick<Chart, 'width' | 'height'>): Chart['lands'] {
  const [right, bottom] = [width + 200, height + 200];
  return [
    [
      [-200, -200],
      [right, -200],
      [right, bottom],
      [-200, bottom],
      [-200, -200],
    ],
  ];
}

/** Bare land, with nothing on it but a title and a compass. */
export function blankChart(title: string): Chart {
  return {
    title,
    width: 1000,
    height: 700,
    cartouche: [170, 70],
    compass: [925, 620],
    lands: bareLands({ width: 1000, height: 700 }),
    rivers: [],
    ranges: [],
    woods: [],
    citadels: [],
    names: [],
    approach: [],
  };
}

export function between([ax, ay]: Spot, [bx, by]: Spot, share: number = 0.5): Spot {
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
}

export function distance([ax, ay]: Spot, [bx, by]: Spot): number {
  return Math.hypot(bx - ax, by - ay);
}

/** How much larger the title, the compass and the lettering are drawn on a large chart. */
export function ornamentScale({ width }: Pick<Chart, 'width'>): number {
  return Math.max(1, width / 1300);
}

const polygonsOf = memoized((lands: Chart['lands']) => lands.map((land) => land.map(([x, y]) => ({ x, y }))));

export function isOnLand(lands: Chart['lands'], [x, y]: Spot): boolean {
  return polygonsOf(lands).filter((land) => contains(land, { x, y })).length % 2 === 1;
}
