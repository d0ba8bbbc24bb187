import type { Dice } from '../../core/dice/dice';
import { Refused } from '../../core/refusal';
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import type { Catalog } from '../../kit/rule-sets/catalog';
import { battleInHand, fieldHolderOf, isStruck, withBattle } from '../battle/battle';
import { takeRoad } from '../chain/road';
import { restClub } from '../club/fixture';
import { carryOn } from '../course/course';
import { quitTheField } from '../map/retreat';
import type { Amendments } from '../record/amendments';
import type { Aftermath, CampaignBattle, CampaignArmy, HeroFate } from '../record/battle-record';
import { heroOf, rowOf, unitOf, type Campaign, type Hero } from '../record/campaign';
import { succeed } from '../record/heroes';
import { LogWriter } from '../record/log-writer';
import { isOn } from '../tables';
import { armyInBattle } from './army-in-battle';
import { heroFate, rested } from './hero-fate';
import { survivorsOf, unitFate } from './unit-fate';

export const TABLE_OF = { side: 'sides', unit: 'units', hero: 'heroes' } as const;

function presentIn(camps: readonly CampaignArmy[]): string[] {
  return camps.flatMap(({ sides, units, heroes }) => [...sides, ...units, ...heroes]);
}

/** Unless others are handed in, the dice are fixed by the battle, so drafting it again gives the same. */
export function draftAftermath(
  catalog: Catalog,
  campaign: Campaign,
  battle: CampaignBattle,
  dice?: Dice,
): Aftermath {
  const camps = isStruck(battle) ? [] : battle.camps;
  const days = camps.map((camp) => armyInBattle(campaign, battle, camp, dice));
  const { spoils, tallies } = battle.amendments;
  const units = days.flatMap((day) =>
    day.camp.units.map((id) => unitFate(catalog, day, unitOf(campaign, id))),
  );
  const foraged = (side: SideId): number =>
    total(units, (fate) => {
      const unit = unitOf(campaign, fate.unit);
      return unit.side === side && survivorsOf(fate) > 0
        ? total(unit.honours, ({ perk }) => perk?.gold ?? 0)
        : 0;
    });
  return {
    units,
    heroes: days.flatMap((day) => [
      ...day.camp.heroes.map((id) => heroFate(day, heroOf(campaign, id))),
      ...day.camp.resting.map(rested),
    ]),
    spoils: days.flatMap(({ camp, won, tables }) =>
      camp.sides.map(
        (side) =>
          spoils.find((known) => known.side === side) ?? {
            side,
            amount: isOn(tables, 'spoils') ? (won ? tables.spoils : 0) + foraged(side) : 0,
          },
      ),
    ),
    tallies: tallies.filter(({ add, holder }) => add !== 0 && presentIn(camps).includes(holder)),
  };
}

function awaitingAftermath(campaign: Campaign): CampaignBattle {
  const battle = battleInHand(campaign);
  if (battle?.result) return battle;
  throw new Refused('no-aftermath', 'No battle is waiting for its aftermath.');
}

export function amend(campaign: Campaign, amendments: Amendments): Campaign {
  const battle = awaitingAftermath(campaign);
  const there = presentIn(battle.camps);
  const absent = [
    ...amendments.units.map(({ unit }) => unitOf(campaign, unit)),
    ...amendments.heroes.map(({ hero }) => heroOf(campaign, hero)),
    ...amendments.spoils.map(({ side }) => rowOf(campaign, 'sides', side)),
    ...amendments.tallies.map(({ counter, holder }) => {
      const on = campaign.course.counters.find(({ id }) => id === counter)?.on;
      if (on) return rowOf(campaign, TABLE_OF[on], holder);
      throw new Refused('not-found', `${campaign.name} has no counter "${counter}".`);
    }),
  ].find(({ id }) => !there.includes(id));
  if (absent) throw new Refused('not-there', `${absent.name} did not take the field in ${battle.name}.`);
  return withBattle(campaign, { ...battle, amendments });
}

const STATUS: Partial<Record<HeroFate['fate'], Hero['status']>> = {
  dead: 'dead',
  captured: 'captured',
  absent: 'recovering',
};

export function enterHeroes(writer: LogWriter, battle: CampaignBattle, fates: readonly HeroFate[]): void {
  for (const { hero: id, fate, earned, marks } of fates) {
    const hero = heroOf(writer.campaign, id);
    const foes = battle.camps.filter(({ sides }) => !sides.includes(hero.side)).map(({ sides }) => sides[0]);
    const captor = foes.find((side) => side === fieldHolderOf(battle)) ?? foes[0] ?? null;
    writer.set('heroes', id, {
      status: STATUS[fate] ?? 'fit',
      captor: fate === 'captured' ? captor : null,
      experience: hero.experience + earned,
      marks: [...hero.marks, ...marks],
    });
  }
  // Only now, so that nothing passes to an heir who fell in the same battle.
  for (const { hero, fate } of fates) if (fate === 'dead' || fate === 'captured') succeed(writer, hero);
}

function enter(
  writer: LogWriter,
  battle: CampaignBattle,
  { units, heroes, spoils, tallies }: Aftermath,
): void {
  for (const { unit, lost, returned, after, honours, promotion } of units) {
    writer.post(unit, 'lost', lost);
    writer.post(unit, 'returned', returned);
    writer.set('units', unit, {
      ...after,
      honours: [
        ...unitOf(writer.campaign, unit).honours,
        ...honours,
        ...(promotion ? [promotion.chosen] : []),
      ],
    });
  }
  enterHeroes(writer, battle, heroes);
  for (const { side, amount } of spoils) writer.pay(side, 'spoils', amount);
  for (const { counter, holder, add } of tallies) {
    const on = writer.campaign.course.counters.find(({ id }) => id === counter)?.on;
    if (!on) continue;
    const { counters } = rowOf(writer.campaign, TABLE_OF[on], holder);
    writer.set(TABLE_OF[on], holder, {
      counters: { ...counters, [counter]: (counters[counter] ?? 0) + add },
    });
  }
}

/** Writes an aftermath, with all that the campaign's shape makes of the result. */
export function writeAftermath(
  catalog: Catalog,
  writer: LogWriter,
  battle: CampaignBattle,
  aftermath: Aftermath,
): void {
  writer.campaign = withBattle(writer.campaign, { ...battle, aftermath });
  if (isStruck(battle)) return;
  enter(writer, battle, aftermath);
  const { template } = writer.campaign;
  if (template.shape === 'chain') takeRoad(catalog, writer, template, battle);
  else if (template.shape === 'map') quitTheField(catalog, writer, template, battle);
  else restClub(catalog, writer, battle);
}

/** The draft goes into the books as one entry. */
export function applyAftermath(catalog: Catalog, campaign: Campaign, dice?: Dice): Campaign {
  const battle = awaitingAftermath(campaign);
  const writer = new LogWriter(campaign);
  writeAftermath(catalog, writer, battle, draftAftermath(catalog, campaign, battle, dice));
  return carryOn(catalog, writer.close('aftermath', battle.number));
}
