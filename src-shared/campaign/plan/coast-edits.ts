import { difference, union, xor } from 'polyclip-ts';
import { total } from '../../core/totals';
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

function joined(outlines: Chart['lands']): Lands {
  const largestFirst = outlines
    .filter((it) => sweep(it) !== 0)
    .sort((a, b) => Math.abs(sweep(b)) - Math.abs(sweep(a)));
  const way = Math.sign(sweep(largestFirst[0] ?? []));
  // The largest come first, since an island may lie in a lake.
  return largestFirst.reduce<Lands>(
    (land, it) => (Math.sign(sweep(it)) === way ? union : xor)(land, [it]),
    [],
  );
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
  const after = (kind === 'land' ? union : difference)(joined(before), loopOf(stroke))
    .flat()
    .map((outline) => outline.map(([x, y]): Spot => [Math.round(x), Math.round(y)]))
    .filter((outline) => Math.abs(sweep(outline)) > 60);
  return { ...plan, chart: { ...chart, [picture ? 'shores' : 'lands']: after } };
}
