import { present } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { ordinal } from '../../core/words';
import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { Army, Reinforcement } from '../../kit/scenario';
import type { Setup } from '../../sandbox/draft';
import { areRuledAlike } from '../../space/grid';
import { randomTable, zonesOf, type TableSize } from '../../space/random-table';
import { campOf } from '../battle/battle';
import { coloursOf, lineUp } from '../battle/line-up';
import { REAL_TABLE } from '../real-table';
import type { CampaignArmy, CampaignBattle, Meeting } from '../record/battle-record';
import type { Campaign, Force } from '../record/campaign';
import { placeOf, type Place, type WarMap } from '../template/map';
import { peopleIn } from './audience';
import { contestedPlaces, forcesAt, heroesIn, membersOf, unitsIn } from './forces';
import { campsAt } from './meeting';
import { isSupplied } from './supply';

/** The turn in which a force that came by another road reaches the field. */
const LATE = 2;
const SIX_BY_FOUR: TableSize = { width: 72, depth: 48, zoneDepth: 12 };

/** The largest first. */
export function columnsAt(campaign: Campaign, place: string, sides: readonly SideId[]): Force[] {
  const size = ({ id }: Force): number => unitsIn(campaign, id).length;
  return sides.flatMap((side) => forcesAt(campaign, place, side)).sort((a, b) => size(b) - size(a));
}

/** The places where the turn's battles wait, in the order that they are fought: other nations' come before people's. */
function battlesDue(campaign: Campaign): string[] {
  const people = peopleIn(campaign);
  const isOwn = (place: string): number => Number(columnsAt(campaign, place, people).length > 0);
  return campaign.course.marched ? contestedPlaces(campaign).sort((a, b) => isOwn(a) - isOwn(b)) : [];
}

/** The next battle of the turn. */
export function placeMeeting(campaign: Campaign, map: WarMap): Meeting | null {
  const [place] = battlesDue(campaign);
  if (!place) return null;
  const camps = campsAt(campaign, place).map((sides) => {
    const forces = columnsAt(campaign, place, sides);
    const units = forces.flatMap(({ id }) => unitsIn(campaign, id));
    const heroes = forces.flatMap(({ id }) => heroesIn(campaign, id));
    return campOf(sides, units, heroes, !forces.some((force) => isSupplied(campaign, map, force)));
  });
  const where = placeOf(map, place).name;
  const earlier = campaign.battles.filter((battle) => battle.place === place).length;
  const name = `The ${earlier > 0 ? `${ordinal(earlier + 1)} ` : ''}battle of ${where}`.slice(0, 120);
  return { name, place, where, date: null, camps };
}

/** Which way a force's road lies from the place: east and south are positive. */
function approachOf(
  map: WarMap,
  { at: [x, y] }: Place,
  force: Force | undefined,
): { east: number; south: number } {
  const [fromX, fromY] = force?.from ? placeOf(map, force.from).at : [x, y + 1];
  return { east: fromX - x, south: fromY - y };
}

/**
 * The place gives the ground, and the attacker's road gives his edge. Forces that came by another road than the main
 * body arrive late on that flank, and units beyond the most in one force follow from the rear.
 */
export function placeSetup(catalog: Catalog, campaign: Campaign, map: WarMap, battle: CampaignBattle): Setup {
  const place = placeOf(map, battle.place);
  const usual = map.rules === REAL_TABLE ? SIX_BY_FOUR : catalog.armoury(map.rules).table;
  // A place's own table is of no use to a game that is played on another kind of ground.
  const table =
    place.table && areRuledAlike(place.table, usual)
      ? place.table
      : randomTable(`${map.id}/${place.id}`, usual, place.ground).table;
  const zones = zonesOf({ ...table, zoneDepth: Math.min(usual.zoneDepth, table.depth / 3) });
  const [attacker, defender] = [present(battle.camps[0], 'attacker'), present(battle.camps[1], 'defender')];

  const army = (camp: CampaignArmy, edge: 'north' | 'south'): Army<Entry> => {
    const forces = columnsAt(campaign, place.id, camp.sides);
    const main = forces.find(({ from }) => from === null) ?? forces[0];
    const entries = lineUp(catalog, campaign, camp);
    const flanks = forces
      .filter(({ from }) => from !== main?.from)
      .map((force): Reinforcement<Entry> => {
        const members = membersOf(campaign, force.id);
        const flank =
          approachOf(map, place, force).east > approachOf(map, place, main).east ? 'east' : 'west';
        const along = table.depth * (edge === 'north' ? 0.3 : 0.7);
        return { turn: LATE, edge: flank, along, units: entries.filter(({ id }) => members.includes(id)) };
      });
    const body = entries.filter((entry) => !flanks.some(({ units }) => units.includes(entry)));
    const rear = body.filter(({ id }) => camp.units.includes(id)).slice(map.mostUnits);
    return {
      side: coloursOf(campaign, camp),
      edge,
      zone: zones[edge],
      units: body.filter((entry) => !rear.includes(entry)),
      reinforcements: [...flanks, { turn: LATE, units: rear }].filter(({ units }) => units.length > 0),
    };
  };

  const fromSouth = approachOf(map, place, columnsAt(campaign, place.id, attacker.sides)[0]).south >= 0;
  return {
    table,
    armies: [army(attacker, fromSouth ? 'south' : 'north'), army(defender, fromSouth ? 'north' : 'south')],
    victory: [{ kind: 'break' }],
  };
}
