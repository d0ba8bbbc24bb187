import type { Livery } from '../core/side';
import { moveArrow } from '../scene/arrow';
import { box, line, rect, text, type Picture, type Shape } from '../scene/shapes';
import { battlePicture } from '../scene/table/battle';
import type { Figures } from '../scene/table/piece';
import type { Pose, Point } from '../space/pose';
import type { Feature } from '../space/terrain';

/** The rulebook's pictures are all of this patch of table, in inches. */
const PATCH = { width: 24, depth: 11 };
const CHALK = '#fffaf0';

export const OURS: Pick<Livery, 'colour' | 'emblem'> = { colour: '#c2352b', emblem: 'lion' };
export const THEIRS: Pick<Livery, 'colour' | 'emblem'> = { colour: '#2c63b8', emblem: 'dolphin' };

export function label(words: string, x: number, y: number): Shape[] {
  const width = 0.37 * words.length + 0.6;
  return [
    rect(x - width / 2, y - 0.5, width, 1, { fill: '#2e2118', alpha: 0.82, radius: 0.25 }),
    text(words, x, y, { size: 0.64, fill: CHALK, weight: 600, anchor: 'middle' }),
  ];
}

export function guide(from: Point, to: Point): Shape {
  return line([from, to], { stroke: CHALK, strokeWidth: 0.09, dash: [0.35, 0.25] });
}

export function way(from: Point, to: Point): Shape {
  return moveArrow([from, to], '#e0a81e', 0.2);
}

/** A few units on a patch of table, with marks over them. */
export function tableFigure(
  units: readonly [Figures, Pose, typeof OURS][],
  marks: readonly Shape[],
  terrain: Feature[] = [],
): Picture {
  const regiments = units.map(([figures, pose, livery]) => ({ ...figures, ...pose, livery }));
  const { shapes, bounds } = battlePicture(
    { ...PATCH, terrain },
    regiments,
    box(0, 0, PATCH.width, PATCH.depth),
  );
  return { shapes: [...shapes, ...marks], bounds };
}
