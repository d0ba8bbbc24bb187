import { difference, union, xor } from 'polyclip-ts';
import { best, total } from '../../core/totals';
import { enclosing, overlap } from '../../scene/shapes';
import type { Bounds } from '../../space/pose';
import { bareLands, distance, type Chart, type Spot } from '../chart';
import type { Plan } from './plan';

type Lands = ReturnType<typeof union>;

/** Twice the area, and less than nothing for an outline that runs the other way round. */
function sweep(outline: readonly Spot[]): number {
  return total([...outline.entries()], ([index, [x, y]]) => {
    const [nextX, nextY] = outline[(index + 1) % outline.length] ?? [x, y];
    return x * nextY - nextX * y;
  });
}

/** Which way round the outlines of land run: as the largest does. Those of lakes run the other way. */
function wayOf(outlines: Chart['lands']): number {
  return Math.sign(sweep(best(outlines, (outline) => Math.abs(sweep(outline))) ?? []));
}

function joined(outlines: Chart['lands']): Lands {
  const way = wayOf(outlines);
  // The largest come first, since an island may lie in a lake.
  return outlines
    .filter((outline) => sweep(outline) !== 0)
    .sort((a, b) => Math.abs(sweep(b)) - Math.abs(sweep(a)))
    .reduce<Lands>((land, outline) => {
      if (land.length === 0) return [[outline]];
      return (Math.sign(sweep(outline)) === way ? union : xor)(land, [outline]);
    }, []);
}

function boxRound(spots: readonly Spot[]): Bounds {
  return enclosing(spots.map(([x, y]) => ({ x, y })));
}

/** The loop that a stroke closes. A click makes a small round one, and a stroke that encloses nothing is widened. */
function loopOf(stroke: readonly Spot[]): Lands {
  const length = total([...stroke.entries()], ([index, spot]) => distance(spot, stroke[index + 1] ?? spot));
  if (Math.abs(sweep(stroke)) > 24 * length) return union([[...stroke]]);
  const blobs = stroke.map(([x, y]) => [
    Array.from({ length: 12 }, (_, step): Spot => {
      const angle = (step * Math.PI) / 6;
      return [Math.round(x + 30 * Math.cos(angle)), Math.round(y + 26 * Math.sin(angle))];
    }),
  ]);
  return union(blobs);
}

/**
 * Raises land, or floods it, within the loop that the pointer drew. Over the user's own picture nothing is drawn, but
 * provinces then end at the shore that he has traced.
 */
export function withCoast(plan: Plan, kind: 'land' | 'sea', stroke: readonly Spot[]): Plan {
  if (stroke.length === 0) return plan;
  const { chart, picture } = plan;
  const before = picture ? (chart.shores ?? (kind === 'sea' ? bareLands(chart) : [])) : chart.lands;
  const loop = loopOf(stroke);
  // Cutting is slow, so outlines that are nowhere near the loop are kept as they are.
  const reach = boxRound(loop.flat(2));
  const near = before.filter((outline) => overlap(boxRound(outline), reach) > 0);
  const way = wayOf(before);
  const redrawn = (kind === 'land' ? union : difference)(joined(near), loop)
    .flat()
    .map((outline) => outline.map(([x, y]): Spot => [Math.round(x), Math.round(y)]))
    .map((outline) => (way < 0 ? outline.reverse() : outline))
    .filter((outline) => Math.abs(sweep(outline)) > 60);
  const after = [...before.filter((outline) => !near.includes(outline)), ...redrawn];
  return { ...plan, chart: { ...chart, [picture ? 'shores' : 'lands']: after } };
}
