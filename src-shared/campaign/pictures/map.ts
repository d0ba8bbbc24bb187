import type { Side, SideId } from '../../core/side';
import { box, group, type Shape } from '../../scene/shapes';
import type { Bounds } from '../../space/pose';
import type { Spot } from '../chart';
import { contestedPlaces, heroesIn, unitsIn } from '../map/forces';
import { isSupplied, suppliedPlaces } from '../map/supply';
import { isVeiled, placesSeenBy } from '../map/view';
import { holdingOf, sideOf, type Campaign, type Force } from '../record/campaign';
import { placeOf, type Place, type WarMap } from '../template/map';
import { routeOf } from '../template/roads';
import { frameShapes, roadShapes, wayBetween } from './map-country';
import { landmark } from './map-landmarks';
import {
  arrow,
  bannerPicture,
  blaze,
  caption,
  cutOffMark,
  shortOfPlace,
  siegeMark,
  swordsMark,
  tokens,
  type Standard,
} from './map-marks';
import { fogShapes, provinceOf, provinceShapes } from './map-provinces';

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

export interface Banner extends Standard {
  id: string;
  name: string;
  side: Side;
  place: string;
  at: Spot;
}

export function boundsOf({ chart }: Pick<WarMap, 'chart'>): Bounds {
  return box(0, 0, chart.width, chart.height);
}

/** The first side's banners stand to the left of a place, and the second's to the right. A crowd closes up. */
function planted(map: WarMap, banners: readonly Omit<Banner, 'at'>[]): Banner[] {
  return banners.flatMap((banner) => {
    const place = map.places.find(({ id }) => id === banner.place);
    if (!place) return [];
    const fellows = banners.filter(
      (other) => other.place === banner.place && other.side.id === banner.side.id,
    );
    const aside = 48 + fellows.indexOf(banner) * Math.min(34, 80 / fellows.length);
    const x = place.at[0] + (banner.side.id === map.powers[0]?.side.id ? -aside : aside);
    return [
      { ...banner, at: [Math.min(map.chart.width - 24, Math.max(24, x)), Math.max(78, place.at[1] + 8)] },
    ];
  });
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
        units: units.length,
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

export function bannersOf(campaign: Campaign, map: WarMap, viewer: SideId | null): Banner[] {
  return planted(
    map,
    campaign.forces.map((force) => {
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
    }),
  );
}

/** Who holds what, the roads and the fog. Marches are drawn over these, and the places over the marches. */
export function holdingShapes(map: WarMap, seats: readonly Seat[]): Shape[] {
  const spots = seats.map(({ place }) => place.at);
  return [
    ...seats.flatMap(({ place, holder }) => provinceShapes(provinceOf(place.at, spots), holder?.colour)),
    ...roadShapes(map),
    ...seats.flatMap(({ place, unseen }) => (unseen ? fogShapes(place.at) : [])),
    ...seats.flatMap(({ place, contested }) => (contested ? [blaze(place.at)] : [])),
    ...frameShapes(map.chart),
  ];
}

export function seatShapes({ powers }: WarMap, seats: readonly Seat[]): Shape[] {
  return seats.map(({ place, holder, besieged, unseen, cutOff, contested, bloodied }) =>
    group(
      [
        ...(besieged ? [siegeMark()] : []),
        group([landmark(place, holder?.colour)], { alpha: unseen ? 0.6 : 1 }),
        ...(cutOff ? [cutOffMark(24, -26)] : []),
        ...(contested ? [swordsMark([0, -48], 1.25)] : bloodied ? [swordsMark([-20, -34], 0.55)] : []),
        ...caption(place),
        tokens(
          place,
          holder,
          powers.some(({ capital }) => capital === place.id),
        ),
      ],
      { x: place.at[0], y: place.at[1] },
    ),
  );
}

/** This turn's road is solid, and those of later turns are dashed. */
export function marchShapes(
  map: WarMap,
  { place }: Pick<Force, 'place'>,
  to: string,
  colour: string,
): Shape[] {
  const stops = [place, ...routeOf(map, place, to)].map((id) => placeOf(map, id).at);
  return stops
    .slice(1)
    .flatMap((stop, leg) => arrow(shortOfPlace(wayBetween(stops[leg] ?? stop, stop)), colour, leg > 0));
}

export function orderShapes(campaign: Campaign, map: WarMap): Shape[] {
  return campaign.forces.flatMap((force) =>
    force.order.kind === 'march'
      ? marchShapes(map, force, force.order.to, sideOf(campaign, force.side).colour)
      : [],
  );
}

export function bannerShapes(banners: readonly Banner[]): Shape[] {
  return banners.map((banner) => group(bannerPicture(banner).shapes, { x: banner.at[0], y: banner.at[1] }));
}
