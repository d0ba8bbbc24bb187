import type { SideId } from '../../core/side';
import type { Spot } from '../chart';
import type { WarMap } from '../template/map';
import type { WarAim } from '../template/rulers';
import { freeNumber, redrawn } from './plan';

/** A new village, which comes last among the places. It is joined by road to `neighbour`, if one is given. */
export function withPlace(map: WarMap, at: Spot, neighbour?: string): WarMap {
  const number = freeNumber('place', map.places);
  const id = `place-${number}`;
  return redrawn(map, ({ places, roads }) => {
    places.push({
      id,
      name: `Place ${number}`,
      at,
      label: 'below',
      kind: 'village',
      ground: 'farmland',
      income: 1,
      recruits: false,
      walls: 0,
      worth: 1,
      holder: null,
    });
    if (neighbour) roads.push([neighbour, id]);
  });
}

/** A ruler whose aim has lost its object is content to keep what he has. */
export function dropAims({ powers }: WarMap, isLost: (aim: WarAim) => boolean): void {
  for (const ruler of powers.flatMap(({ dynasty = [] }) => dynasty))
    if (isLost(ruler.aim)) ruler.aim = { kind: 'keep' };
}

/** Its roads, its crossings and all claims to it go with it. Forces that stood there go home to their capital. */
export function withoutPlace(map: WarMap, id: string): WarMap {
  return redrawn(map, (copy) => {
    copy.places = copy.places.filter((place) => place.id !== id);
    copy.roads = copy.roads.filter((road) => !road.includes(id));
    if (copy.crossings) copy.crossings = copy.crossings.filter((ends) => !ends.includes(id));
    dropAims(copy, (aim) => aim.kind === 'claim' && aim.place === id);
    for (const power of copy.powers) {
      if (power.capital === id)
        power.capital = copy.places.find(({ holder }) => holder === power.side.id)?.id ?? '';
      for (const force of power.forces) if (force.place === id) force.place = power.capital;
    }
  });
}

export type Ways = 'roads' | 'crossings';

/** Lays a road or a sea crossing between two places, in place of the other kind, or takes up the one that is there. */
export function withRoadToggled(map: WarMap, from: string, to: string, ways: Ways = 'roads'): WarMap {
  if (from === to) return map;
  const isAnother = (ends: readonly string[]): boolean => !(ends.includes(from) && ends.includes(to));
  const bare = {
    ...map,
    roads: map.roads.filter(isAnother),
    ...(map.crossings && { crossings: map.crossings.filter(isAnother) }),
  };
  return (map[ways] ?? []).every(isAnother) ? { ...bare, [ways]: [...(bare[ways] ?? []), [from, to]] } : bare;
}

/** A side must hold its capital and the places where its forces start, so choosing one gives it the place. */
export function claim({ places }: WarMap, id: string, side: SideId): void {
  for (const place of places) if (place.id === id) place.holder = side;
}
