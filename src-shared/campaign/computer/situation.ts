import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import { total } from '../../core/totals';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { heroesIn, MILITIA_ORIGIN, unitsIn } from '../map/forces';
import { mightOf, priceOf } from '../map/might';
import { scoutable } from '../map/orders';
import { whyNoLevy } from '../map/raising';
import type { Politics } from '../map/relations';
import { knownHolder } from '../map/routes';
import { rulerOf } from '../map/rulers';
import { sightingsOf, sightOf } from '../map/sight';
import { incomeOf, isSupplied, refitOf, upkeepOf } from '../map/supply';
import { tributeOf } from '../map/treasury';
import { goldOf, strengthOf } from '../record/books';
import type { Campaign, Force } from '../record/campaign';
import { commanderAmong } from '../record/heroes';
import { powerOf, type WarMap } from '../template/map';
import type { Ruler } from '../template/rulers';

export interface OwnForce {
  id: string;
  place: string;
  might: number;
  /** The weakest first. */
  units: { id: string; might: number; led: boolean; paid: boolean }[];
  /** The share of its full strength that it has. */
  fitness: number;
  /** What it would spend on replacements this turn, with gold enough. */
  refit: number;
  supplied: boolean;
  temperament: Temperament;
}

interface ForeignForce {
  side: SideId;
  place: string;
  might: number;
  /** It is not in sight, and is known from an old report. */
  stale: boolean;
}

/** All that the computer plans from. Nothing is in it that the side cannot know, and no plan can reach past it. */
export interface Situation {
  map: WarMap;
  side: SideId;
  politics: Politics;
  ruler: Ruler | undefined;
  hasAim: boolean;
  holders: ReadonlyMap<string, SideId | null>;
  /** The turn in which each siege that it can see was laid. */
  sieges: ReadonlyMap<string, number>;
  /** Places whose allies have yet to swear, as far as it knows. */
  unsworn: ReadonlySet<string>;
  own: OwnForce[];
  foreign: ForeignForce[];
  gold: number;
  /** What is left of each turn's income. */
  surplus: number;
  musters: string[];
  levies: { id: string; price: number }[];
  /** How many units it has ever had. */
  raised: number;
  scoutable: string[];
}

function ownForceOf(catalog: Catalog, campaign: Campaign, map: WarMap, force: Force): OwnForce {
  const [units, heroes] = [unitsIn(campaign, force.id), heroesIn(campaign, force.id)];
  const might = mightOf(catalog, campaign, [force]);
  const shares = units.map(({ id, fullStrength, origin }) => ({
    id,
    paid: origin !== MILITIA_ORIGIN,
    share: strengthOf(campaign, id) / fullStrength,
  }));
  const whole = total(shares, ({ share }) => share);
  return {
    id: force.id,
    place: force.place,
    might,
    units: shares
      .map(({ id, share, paid }) => ({
        id,
        paid,
        might: (might * share) / whole,
        led: heroes.some((it) => it.unit === id),
      }))
      .sort((a, b) => a.might - b.might),
    fitness: whole / units.length,
    refit: refitOf(catalog, campaign, map, force, Infinity).cost,
    supplied: isSupplied(campaign, map, force),
    temperament: commanderAmong(campaign, heroes)?.temperament ?? 'cunning',
  };
}

export function situationOf(catalog: Catalog, campaign: Campaign, map: WarMap, side: SideId): Situation {
  const { relations, fallen, oathbreakers, turn, fulfilled } = campaign.course;
  const sight = sightOf(campaign, map, side);
  const seen = campaign.places.filter(({ id }) => sight.has(id));
  const holders = new Map(map.places.map(({ id }) => [id, knownHolder(campaign, side, id)]));
  const politics = { relations, fallen, oathbreakers, turn };
  const sworn = (id: string): boolean => seen.find((it) => it.id === id)?.sworn ?? holders.get(id) !== null;
  return {
    map,
    side,
    politics,
    ruler: rulerOf(campaign.course, map, side),
    hasAim: fulfilled?.includes(side) ?? false,
    holders,
    sieges: new Map(seen.flatMap(({ id, besiegedIn }) => (besiegedIn === null ? [] : [[id, besiegedIn]]))),
    unsworn: new Set(map.places.filter(({ id, oath }) => oath && !sworn(id)).map(({ id }) => id)),
    own: campaign.forces.filter((it) => it.side === side).map((it) => ownForceOf(catalog, campaign, map, it)),
    foreign: [
      ...campaign.forces
        .filter((it) => it.side !== side && sight.has(it.place))
        .map((it) => ({
          side: it.side,
          place: it.place,
          might: mightOf(catalog, campaign, [it]),
          stale: false,
        })),
      ...sightingsOf(campaign, map, side).map(({ side, place, might }) => ({
        side,
        place,
        might,
        stale: true,
      })),
    ],
    gold: goldOf(campaign, side),
    surplus:
      incomeOf(campaign, map, side) + tributeOf(politics, side) - upkeepOf(catalog, campaign, map, side),
    musters: map.places
      .filter(({ id, recruits }) => recruits && !whyNoLevy(campaign, map, side, id))
      .map(({ id }) => id),
    levies: powerOf(map, side).levies.map((levy) => ({ id: levy.id, price: priceOf(catalog, map, levy) })),
    raised: campaign.units.filter((unit) => unit.side === side).length,
    scoutable: scoutable(campaign, map, side),
  };
}

/** What each nation's places are worth, as far as the side knows. */
export function sizesOf({ map, holders }: Situation): (side: SideId) => number {
  const sizes = new Map<SideId | null | undefined, number>();
  for (const { id, worth } of map.places)
    sizes.set(holders.get(id), (sizes.get(holders.get(id)) ?? 0) + worth);
  return (side) => sizes.get(side) ?? 0;
}
