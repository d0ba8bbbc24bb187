import type { Side, SideId } from '../../core/side';
import { box, group, overlap, type Picture, type Shape } from '../../scene/shapes';
import type { Bounds } from '../../space/pose';
import { isVeiled } from '../map/audience';
import { contestedPlaces, heroesIn, unitsIn } from '../map/forces';
import { routeFor } from '../map/routes';
import { sightingsOf } from '../map/sight';
import { isSupplied, suppliedPlaces } from '../map/supply';
import { placesSeenBy } from '../map/view';
import { holdingOf, sideOf, type Campaign, type Force } from '../record/campaign';
import { placeOf, type Place, type WarMap } from '../template/map';
import { neighboursOf } from '../template/roads';
import { bannerShapes, enlargedBanners, planted, type Banner } from './map-banners';
import { frameShapes, landShapes, roadShapes, sceneryShapes, titleShapes, wayBetween } from './map-country';
import { landmark } from './map-landmarks';
import {
  arrow,
  blaze,
  caption,
  captionBox,
  cutOffMark,
  shortOfPlace,
  siegeMark,
  swordsMark,
  tokens,
} from './map-marks';
import { nationNameShapes } from './map-nation-names';
import { fogShapes, provinceShapes } from './map-provinces';

/** A place as somebody knows it. */
export interface Seat {
  place: Place;
  holder: Side | undefined;
  unseen?: boolean;
  cutOff?: boolean;
  besieged?: boolean;
  contested?: boolean;
  /** A battle has been fought there. */
  bloodied?: boolean;
}

export function boundsOf({ chart }: Pick<WarMap, 'chart'>): Bounds {
  return box(0, 0, chart.width, chart.height);
}

export function startingSeats({ places, powers }: WarMap): Seat[] {
  return places.map((place) => ({
    place,
    holder: powers.find(({ side }) => side.id === place.holder)?.side,
  }));
}

export function startingBanners(map: WarMap): Banner[] {
  return planted(
    map,
    map.powers.flatMap(({ side, forces }) =>
      forces.map(({ name, place, units }, index) => ({
        id: `${side.id} ${index}`,
        name,
        side,
        place,
        // On paper a commander may be an entry of his own, and is not counted.
        units: units.filter((unit) => !('isHero' in unit && unit.isHero)).length,
        royal: index === 0,
        cutOff: false,
      })),
    ),
  );
}

/** `campaign` is the viewer's view. Only his own supply is shown, since he cannot know the enemy's. */
export function seatsOf(campaign: Campaign, map: WarMap, viewer: SideId | null): Seat[] {
  const sight = placesSeenBy(campaign, map, viewer);
  const contested = contestedPlaces(campaign);
  const supplied = new Map(campaign.sides.map(({ id }) => [id, suppliedPlaces(campaign, map, id)]));
  return map.places.map((place) => {
    const { holder, besiegedIn } = holdingOf(campaign, place.id);
    const unseen = !sight.has(place.id);
    return {
      place,
      holder: holder === null ? undefined : sideOf(campaign, holder),
      unseen,
      cutOff: holder !== null && !isVeiled(campaign, viewer, holder) && !supplied.get(holder)?.has(place.id),
      besieged: besiegedIn !== null && !unseen,
      contested: contested.includes(place.id),
      bloodied: campaign.battles.some((battle) => battle.place === place.id && battle.aftermath),
    };
  });
}

/** The forces in sight, and those that the viewer has lately seen elsewhere. */
export function bannersOf(campaign: Campaign, map: WarMap, viewer: SideId | null): Banner[] {
  const inSight = campaign.forces.map((force) => {
    const side = sideOf(campaign, force.side);
    return {
      id: force.id,
      name: force.name,
      side,
      place: force.place,
      units: unitsIn(campaign, force.id).length,
      royal: heroesIn(campaign, force.id).some(({ id }) => id === side.leader),
      cutOff: !isVeiled(campaign, viewer, side.id) && !isSupplied(campaign, map, force),
    };
  });
  const reported = sightingsOf(campaign, map, viewer).map(({ force, name, side, place, units, turn }) => ({
    id: force,
    name,
    side: sideOf(campaign, side),
    place,
    units,
    royal: false,
    cutOff: false,
    seenIn: turn,
  }));
  return planted(map, [...inSight, ...reported]);
}

/** The fog, the title, the roads and the glow of battle. Marches are drawn over these, and the places over the marches. */
export function overlayShapes(map: WarMap, seats: readonly Seat[]): Shape[] {
  return [
    ...fogShapes(map, seats),
    ...titleShapes(map),
    ...roadShapes(map),
    ...seats.flatMap(({ place, contested }) => (contested ? [blaze(place.at)] : [])),
  ];
}

/** How much larger names are drawn, so that they can be read at so many pixels to one unit of the chart. */
export function enlargementAt(scale: number): number {
  return scale > 0.7 ? 1 : scale > 0.46 ? 1.25 : 1.7;
}

/** Each name grows as far as it has room. Capitals come first, and then what is worth most. */
function captionSizes({ powers }: WarMap, seats: readonly Seat[], enlarged: number): Map<string, number> {
  const rank = ({ id, worth, income }: Place): number =>
    (powers.some(({ capital }) => capital === id) ? 1e6 : 0) + 1000 * worth + income;
  const boxOf = (place: Place, size: number): Bounds => {
    const { x, y, width, height } = captionBox(place, size);
    return box(place.at[0] + x - 3, place.at[1] + y, width + 6, height);
  };
  const places = seats.map(({ place }) => place).sort((a, b) => rank(b) - rank(a));
  const taken = new Map(places.map((place) => [place, boxOf(place, 16)]));
  return new Map(
    places.map((place) => {
      const fits = (size: number): boolean =>
        places.every((other) => other === place || overlap(boxOf(place, size), taken.get(other)!) === 0);
      const size = [16 * enlarged, 8 + 8 * enlarged].find(fits) ?? 16;
      taken.set(place, boxOf(place, size));
      return [place.id, size];
    }),
  );
}

/** From far away, a place's coins and stars are left out. */
export function seatShapes(map: WarMap, seats: readonly Seat[], enlarged: number = 1): Shape[] {
  const sizes = captionSizes(map, seats, enlarged);
  return seats.map(({ place, holder, besieged, unseen, cutOff, contested, bloodied }) => {
    const size = sizes.get(place.id) ?? 16;
    const isCapital = map.powers.some(({ capital }) => capital === place.id);
    return group(
      [
        ...(besieged ? [siegeMark()] : []),
        group([landmark(place, holder?.colour)], { alpha: unseen ? 0.72 : 1 }),
        ...(cutOff ? [cutOffMark(24, -26)] : []),
        ...(contested
          ? [swordsMark([0, -48], 1.25 * enlarged)]
          : bloodied
            ? [swordsMark([-20, -34], 0.55)]
            : []),
        ...caption(place, size),
        ...(enlarged > 1.5 ? [] : [group([tokens(place, holder, isCapital)], { y: 36 + size })]),
      ],
      { x: place.at[0], y: place.at[1] },
    );
  });
}

/** This turn's road is solid, and those of later turns are dashed. */
export function marchShapes(
  campaign: Campaign,
  map: WarMap,
  force: Force,
  to: string,
  colour: string,
): Shape[] {
  const stops = [force.place, ...routeFor(campaign, map, force, to)].map((id) => placeOf(map, id).at);
  return stops
    .slice(1)
    .flatMap((stop, leg) => arrow(shortOfPlace(wayBetween(stops[leg] ?? stop, stop)), colour, leg > 0));
}

export function orderShapes(campaign: Campaign, map: WarMap): Shape[] {
  return campaign.forces.flatMap((force) =>
    force.order.kind === 'march'
      ? marchShapes(campaign, map, force, force.order.to, sideOf(campaign, force.side).colour)
      : [],
  );
}

/** An arrow for each force that is seen to have gone one road since `before`. */
export function movementShapes(map: WarMap, before: readonly Banner[], after: readonly Banner[]): Shape[] {
  return after.flatMap(({ id, place, side, seenIn }) => {
    const from = before.find((banner) => banner.id === id && banner.seenIn === undefined)?.place;
    if (!from || seenIn !== undefined || !neighboursOf(map, from).includes(place)) return [];
    return arrow(shortOfPlace(wayBetween(placeOf(map, from).at, placeOf(map, place).at)), side.colour, false);
  });
}

/** The whole map at once, for a page or a thumbnail. Its lettering suits a picture some 1,000 pixels wide. */
export function mapPicture(map: WarMap, seats: readonly Seat[], banners: readonly Banner[]): Picture {
  const enlarged = enlargementAt(1000 / map.chart.width);
  return {
    bounds: boundsOf(map),
    shapes: [
      ...landShapes(map),
      ...provinceShapes(map, seats),
      ...sceneryShapes(map),
      ...overlayShapes(map, seats),
      ...nationNameShapes(map, seats),
      ...seatShapes(map, seats, enlarged),
      ...bannerShapes(enlargedBanners(map, banners, enlarged)),
      ...frameShapes(map.chart),
    ],
  };
}
