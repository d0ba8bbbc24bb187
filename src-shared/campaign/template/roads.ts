import { memoized } from '../../core/memoized';
import type { WarMap } from './map';

const junctionsOf = memoized((roads: WarMap['roads']) => {
  const junctions = new Map<string, string[]>();
  const join = (from: string, to: string): unknown =>
    junctions.set(from, [...new Set([...(junctions.get(from) ?? []), to])]);
  for (const [a, b] of roads) {
    join(a, b);
    join(b, a);
  }
  return junctions;
});

export function neighboursOf({ roads }: WarMap, place: string): readonly string[] {
  return junctionsOf(roads).get(place) ?? [];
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

/** The places that a march passes through, one a turn, ending with its goal. */
export function routeOf(map: WarMap, from: string, to: string): string[] {
  return routesFrom(map, from).get(to) ?? [];
}
