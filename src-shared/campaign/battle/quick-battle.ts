// Settles a battle of paper armies that nobody wants to set up. The rulebook states it from these figures.
import { seededDice, type Dice } from '../../core/dice/dice';
import type { Roll } from '../../core/dice/roll';
import { present } from '../../core/refusal';
import type { Casualty } from '../../core/rules/rules';
import { total } from '../../core/totals';
import { sharesOf, type Chances } from '../../players/win-chances';
import { troopKindOf, type TroopKind } from '../../rosters/troop-kinds';
import type { Ground } from '../../space/random-table';
import type { CampaignArmy, CampaignBattle, Result } from '../record/battle-record';
import { strengthOf } from '../record/books';
import { heroOf, holdingOf, rulesAt, unitOf, type Campaign } from '../record/campaign';
import { commanderAmong, growthOf } from '../record/heroes';
import { placeOf, type WarMap } from '../template/map';
import { paperMightOf } from './paper-might';

export const QUICK = {
  /** What is added to an army's might, as shares of it. */
  ground: 0.25,
  home: 0.1,
  command: 0.05,
  cutOff: 0.15,
  /** The stronger army adds 1 to its rolls for each such share by which it is stronger, up to `mostEdge`. */
  edgeEvery: 0.15,
  mostEdge: 6,
  /** The share of an army that is lost in a clash against an equal enemy, and in the pursuit. */
  losses: { lost: 0.12, tied: 0.08, won: 0.05, pursuit: 0.1 },
  /** A clash that is lost by this much also costs a whole unit. */
  rout: 6,
  /** A hero falls on 2d6 of no more than this. */
  heroFalls: { beaten: 5, otherwise: 3 },
};

export const CLOSE_GROUNDS: readonly Ground[] = ['forest', 'hills', 'fen'];
/** These do worse in close country, where light foot do better. */
const NEEDING_ROOM: readonly TroopKind[] = ['horse', 'light-horse', 'guns', 'armour'];

/** An army's might on the day, and the parts that make it up. */
export interface Weighing {
  might: number;
  parts: { label: string; add: number }[];
  /** What it adds to its rolls. */
  edge: number;
}

function partsOf(
  campaign: Campaign,
  map: WarMap,
  battle: CampaignBattle,
  camp: CampaignArmy,
): Weighing['parts'] {
  const { id: place, ground } = placeOf(map, battle.place);
  const units = camp.units.map((id) => unitOf(campaign, id));
  const troops = total(units, (unit) => paperMightOf(campaign, unit));
  const suited = total(CLOSE_GROUNDS.includes(ground) ? units : [], (unit) => {
    const kind = troopKindOf(unit);
    return paperMightOf(campaign, unit) * (kind === 'light-foot' ? 1 : NEEDING_ROOM.includes(kind) ? -1 : 0);
  });
  const general = commanderAmong(
    campaign,
    camp.heroes.map((id) => heroOf(campaign, id)),
  );
  const command = general ? 1 + growthOf(rulesAt(campaign).tables, general).command : 0;
  const atHome = camp.sides.includes(holdingOf(campaign, place).holder ?? '');
  return [
    { label: 'Troops', add: troops },
    { label: 'Close country', add: suited * QUICK.ground },
    { label: 'On its own ground', add: atHome ? troops * QUICK.home : 0 },
    { label: general?.name ?? '', add: troops * QUICK.command * command },
    { label: 'Cut off', add: camp.cutOff ? -troops * QUICK.cutOff : 0 },
  ]
    .map(({ label, add }) => ({ label, add: Math.round(add) }))
    .filter(({ add }) => add !== 0);
}

export function weighed(campaign: Campaign, map: WarMap, battle: CampaignBattle): Weighing[] {
  const parts = battle.camps.map((camp) => partsOf(campaign, map, battle, camp));
  const mights = parts.map((own) =>
    Math.max(
      1,
      total(own, ({ add }) => add),
    ),
  );
  const least = Math.min(...mights);
  return mights.map((might, index) => ({
    might,
    parts: parts[index] ?? [],
    edge: Math.min(QUICK.mostEdge, Math.floor((might / least - 1) / QUICK.edgeEvery + 1e-9)),
  }));
}

/** Up to three clashes, until an army has won two. Each has both armies' rolls. */
function clashesOf({ camps }: CampaignBattle, scales: readonly Weighing[], dice: Dice): Roll[][] {
  const clashes: Roll[][] = [];
  while (clashes.length < 3 && camps.every((_, camp) => clashesWon(clashes, camp) < 2))
    clashes.push(
      camps.map(({ sides: [side] }, camp) => {
        const add = scales[camp]?.edge ?? 0;
        const modifiers = add > 0 ? [{ reason: 'stronger', add }] : [];
        return dice.roll({ name: 'campaign.clash', side, roller: side, dice: 2, modifiers });
      }),
    );
  return clashes;
}

const marginOf = (clash: readonly Roll[], camp: number): number =>
  (clash[camp]?.total ?? 0) - (clash[1 - camp]?.total ?? 0);

function clashesWon(clashes: readonly Roll[][], camp: number): number {
  return clashes.filter((clash) => marginOf(clash, camp) > 0).length;
}

/** The camp that won more of them, or -1. */
function victorOf(clashes: readonly Roll[][]): number {
  return [0, 1].findIndex((camp) => clashesWon(clashes, camp) > clashesWon(clashes, 1 - camp));
}

const TENTHS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

export function quickResult(campaign: Campaign, map: WarMap, battle: CampaignBattle): Result {
  const { camps } = battle;
  const [dice, scales] = [seededDice(`${battle.seed}/quick`), weighed(campaign, map, battle)];
  const clashes = clashesOf(battle, scales, dice);
  const victor = victorOf(clashes);
  const routs = camps.map((_, camp) => clashes.filter((it) => marginOf(it, camp) <= -QUICK.rout).length);
  const casualties = camps.flatMap(({ sides: [side], units, heroes }, camp): Casualty[] => {
    const { lost, tied, won, pursuit } = QUICK.losses;
    const beaten = victor === 1 - camp;
    const odds = present(scales[1 - camp], 'enemy').might / present(scales[camp], 'army').might;
    const fighting = total(clashes, (clash) => [lost, tied, won][Math.sign(marginOf(clash, camp)) + 1] ?? 0);
    const share = fighting * Math.min(1.5, odds) + (beaten ? pursuit : 0);
    // The first by lot are destroyed in its own routs, and the last have the credit of the enemy's.
    const order = dice.shuffle(units);
    const breakers = order.toReversed().slice(0, routs[1 - camp]);
    return [
      ...units.map((rosterId) => {
        const fielded = strengthOf(campaign, rosterId);
        const due = Math.floor(fielded * share * dice.pick([0.5, 1, 1.5]) + dice.pick(TENTHS));
        const lost = order.indexOf(rosterId) < (routs[camp] ?? 0) ? fielded : Math.min(fielded, due);
        return { rosterId, side, fielded, lost, broke: Number(breakers.includes(rosterId)) };
      }),
      ...heroes.map((rosterId) => {
        const { total: luck } = dice.roll({ name: 'campaign.risk', side, roller: rosterId, dice: 2 });
        const fell = luck <= QUICK.heroFalls[beaten ? 'beaten' : 'otherwise'];
        return { rosterId, side, fielded: 1, lost: Number(fell), broke: 0 };
      }),
    ];
  });
  const places = camps.map(({ sides: [side] }, camp) => ({ side, place: victor === 1 - camp ? 2 : 1 }));
  const outcome = { winner: camps[victor]?.sides[0] ?? null, turns: 0, places, casualties, stats: {} };
  return { outcome, source: 'settled', fates: [], clashes };
}

/** From trials of the same clashes, with dice that are not the battle's own. */
export function quickChances(
  campaign: Campaign,
  map: WarMap,
  battle: CampaignBattle,
  samples: number,
): Chances {
  const [dice, scales] = [seededDice('quick chances'), weighed(campaign, map, battle)];
  const sides = battle.camps.map(({ sides: [id] }) => ({ id }));
  // Where neither has the edge, each trial is counted once each way round, so that luck cannot favour the weaker.
  const isLevel = scales.every(({ edge }) => edge === 0);
  let clashes: Roll[][] = [];
  return sharesOf(sides, samples, (sample) => {
    clashes =
      isLevel && sample % 2 === 1
        ? clashes.map((clash) => clash.toReversed())
        : clashesOf(battle, scales, dice);
    const victor = sides[victorOf(clashes)];
    return victor ? [victor.id] : [];
  });
}
