import type { SideId } from '../../core/side';
import type { Spot } from '../chart';
import type { WarMap } from '../template/map';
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

/** Its roads go with it. Forces that stood there go home to their capital. */
export function withoutPlace(map: WarMap, id: string): WarMap {
  return redrawn(map, (copy) => {
    copy.places = copy.places.filter((place) => place.id !== id);
    copy.roads = copy.roads.filter((road) => !road.includes(id));
    for (const power of copy.powers) {
      if (power.capital === id)
        power.capital = copy.places.find(({ holder }) => holder === power.side.id)?.id ?? '';
      for (const force of power.forces) if (force.place === id) force.place = power.capital;
    }
  });
}

/** Lays a road between two places, or takes up the one that is there. */
export function withRoadToggled(map: WarMap, from: string, to: string): WarMap {
  if (from === to) return map;
  const others = map.roads.filter((road) => !(road.includes(from) && road.includes(to)));
  return { ...map, roads: others.length < map.roads.length ? others : [...others, [from, to]] };
}

/** A side must hold its capital and the places where its forces start, so choosing one gives it the place. */
export function claim({ places }: WarMap, id: string, side: SideId): void {
  for (const place of places) if (place.id === id) place.holder = side;
}
