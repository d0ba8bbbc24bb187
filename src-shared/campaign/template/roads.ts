import { memoized } from '../../core/memoized';
import type { WarMap } from './map';

const junctionsOf = memoized(({ roads, crossings = [] }: WarMap) => {
  const junctions = new Map<string, string[]>();
  const join = (from: string, to: string): unknown =>
    junctions.set(from, [...new Set([...(junctions.get(from) ?? []), to])]);
  for (const [a, b] of [...roads, ...crossings]) {
    join(a, b);
    join(b, a);
  }
  return junctions;
});

/** By road or by sea. */
export function neighboursOf(map: WarMap, place: string): readonly string[] {
  return junctionsOf(map).get(place) ?? [];
}

export function isCrossing({ crossings = [] }: WarMap, from: string, to: string): boolean {
  return crossings.some((ends) => ends.includes(from) && ends.includes(to));
}

/** The shortest way to each place that can be reached through those that are `open`, without the place it starts from. */
export function routesFrom(
  map: WarMap,
  start: string,
  open: (place: string) => boolean = () => true,
): Map<string, string[]> {
  const routes = new Map<string, string[]>([[start, []]]);
  for (const [place, route] of routes)
    for (const next of neighboursOf(map, place))
      if (!routes.has(next) && open(next)) routes.set(next, [...route, next]);
  return routes;
}
