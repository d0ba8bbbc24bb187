import { present } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { listed, ordinal, sentenceCase, within } from '../../core/words';
import type { Entry } from '../../kit/armoury';
import type { Catalog } from '../../kit/rule-sets/catalog';
import type { Army, Reinforcement } from '../../kit/scenario';
import type { Setup } from '../../sandbox/draft';
import { areRuledAlike } from '../../space/grid';
import { randomTable, zonesOf } from '../../space/random-table';
import { campOf } from '../battle/battle';
import { coloursOf, lineUp } from '../battle/line-up';
import type { CampaignBattle, CampaignArmy, Meeting } from '../record/battle-record';
import { holdingOf, type Campaign, type Force } from '../record/campaign';
import { foeOf, placeOf, type Place, type WarMap } from '../template/map';
import { contestedPlaces, forcesAt, heroesIn, membersOf, unitsIn } from './forces';
import { isSupplied } from './supply';

/** The turn in which a force that came by another road reaches the field. */
const LATE = 2;

/** The largest first. */
function columnsAt(campaign: Campaign, place: string, side: SideId): Force[] {
  const size = ({ id }: Force): number => unitsIn(campaign, id).length;
  return forcesAt(campaign, place, side).sort((a, b) => size(b) - size(a));
}

/** The next battle of the turn. The side that was there first defends, or else the one that holds the place. */
export function placeMeeting(campaign: Campaign, map: WarMap): Meeting | null {
  const [place] = campaign.course.marched ? contestedPlaces(campaign) : [];
  if (!place) return null;
  const settled = forcesAt(campaign, place).find(({ from }) => from === null)?.side;
  const defender =
    settled ??
    holdingOf(campaign, place).holder ??
    present(map.powers[campaign.course.turn % 2 ? 0 : 1], 'side').side.id;
  const camps = [foeOf(map, defender), defender].map((side) => {
    const forces = columnsAt(campaign, place, side);
    const units = forces.flatMap(({ id }) => unitsIn(campaign, id));
    const heroes = forces.flatMap(({ id }) => heroesIn(campaign, id));
    return campOf([side], units, heroes, !forces.some((force) => isSupplied(campaign, map, force)));
  });
  const where = placeOf(map, place).name;
  const earlier = campaign.battles.filter((battle) => battle.place === place).length;
  const name = `The ${earlier > 0 ? `${ordinal(earlier + 1)} ` : ''}battle of ${where}`.slice(0, 120);
  return { name, place, where, date: null, camps };
}

export function placeStory(campaign: Campaign, map: WarMap, { place, where, camps }: CampaignBattle): string {
  const [attackers = [], defenders = []] = camps.map(({ sides }) =>
    columnsAt(campaign, place ?? '', sides[0]),
  );
  const names = (forces: Force[]): string => listed(forces.map(({ name }) => within(name)));
  const roads = [...new Set(attackers.flatMap(({ from }) => (from ? placeOf(map, from).name : [])))];
  const hungry = camps.filter(({ cutOff }) => cutOff).map((camp) => within(coloursOf(campaign, camp).name));
  return [
    `${sentenceCase(names(attackers))} came${roads.length > 0 ? ` from ${listed(roads)}` : ''} to ${where}, and found ${names(defenders)} in the way.`,
    'The loser falls back, or with nowhere to go, surrenders.',
    ...(hungry.length > 0
      ? [`Being cut off from home, ${listed(hungry)} will get none of their losses back.`]
      : []),
  ].join(' ');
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
  const usual = catalog.armoury(map.rules).table;
  // A place's own table is of no use to a game that is played on another kind of ground.
  const table =
    place.table && areRuledAlike(place.table, usual)
      ? place.table
      : randomTable(`${map.id}/${place.id}`, usual, place.ground).table;
  const zones = zonesOf({ ...table, zoneDepth: Math.min(usual.zoneDepth, table.depth / 3) });
  const [attacker, defender] = [present(battle.camps[0], 'attacker'), present(battle.camps[1], 'defender')];

  const army = (camp: CampaignArmy, edge: 'north' | 'south'): Army<Entry> => {
    const forces = columnsAt(campaign, place.id, camp.sides[0]);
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

  const fromSouth = approachOf(map, place, columnsAt(campaign, place.id, attacker.sides[0])[0]).south >= 0;
  return {
    table,
    armies: [army(attacker, fromSouth ? 'south' : 'north'), army(defender, fromSouth ? 'north' : 'south')],
    victory: [{ kind: 'break' }],
  };
}
