import type { Dice } from '../../core/dice/dice';
import { Refused } from '../../core/refusal';
import type { Catalog } from '../../kit/catalog';
import type { Amendments } from '../amendments';
import { battleInHand, fieldHolderOf, isStruck, withBattle } from '../battle/battle';
import type { Aftermath, Battle, Camp, HeroFate } from '../battle-record';
import { heroOf, rowOf, unitOf, type Campaign, type Hero } from '../campaign';
import { takeRoad } from '../chain/road';
import { restClub } from '../club/fixture';
import { carryOn } from '../course';
import { succeed } from '../heroes';
import { Scribe } from '../log-writer';
import { quitTheField } from '../map/retreat';
import { isOn } from '../tables';
import { dayOf } from './day';
import { heroFate, rested } from './hero-fate';
import { unitFate } from './unit-fate';

export const TABLE_OF = { side: 'sides', unit: 'units', hero: 'heroes' } as const;

function presentIn(camps: readonly Camp[]): string[] {
  return camps.flatMap(({ sides, units, heroes }) => [...sides, ...units, ...heroes]);
}

/** Unless others are handed in, the dice are fixed by the battle, so drafting it again gives the same. */
export function draftAftermath(catalog: Catalog, campaign: Campaign, battle: Battle, dice?: Dice): Aftermath {
  const camps = isStruck(battle) ? [] : battle.camps;
  const days = camps.map((camp) => dayOf(campaign, battle, camp, dice));
  const { spoils, tallies } = battle.amendments;
  return {
    units: days.flatMap((day) => day.camp.units.map((id) => unitFate(catalog, day, unitOf(campaign, id)))),
    heroes: days.flatMap((day) => [
      ...day.camp.heroes.map((id) => heroFate(day, heroOf(campaign, id))),
      ...day.camp.resting.map(rested),
    ]),
    spoils: days.flatMap(({ camp, won, tables }) =>
      camp.sides.map(
        (side) =>
          spoils.find((known) => known.side === side) ?? {
            side,
            amount: won && isOn(tables, 'spoils') ? tables.spoils : 0,
          },
      ),
    ),
    tallies: tallies.filter(({ add, holder }) => add !== 0 && presentIn(camps).includes(holder)),
  };
}

function awaitingAftermath(campaign: Campaign): Battle {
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

export function enterHeroes(scribe: Scribe, battle: Battle, fates: readonly HeroFate[]): void {
  for (const { hero: id, fate, earned, marks } of fates) {
    const hero = heroOf(scribe.campaign, id);
    const foes = battle.camps.filter(({ sides }) => !sides.includes(hero.side)).map(({ sides }) => sides[0]);
    const captor = foes.find((side) => side === fieldHolderOf(battle)) ?? foes[0] ?? null;
    scribe.set('heroes', id, {
      ...{ status: STATUS[fate] ?? 'fit', captor: fate === 'captured' ? captor : null },
      ...{ experience: hero.experience + earned, marks: [...hero.marks, ...marks] },
    });
  }
  // Only now, so that nothing passes to an heir who fell in the same battle.
  for (const { hero, fate } of fates) if (fate === 'dead' || fate === 'captured') succeed(scribe, hero);
}

function enter(scribe: Scribe, battle: Battle, { units, heroes, spoils, tallies }: Aftermath): void {
  for (const { unit, lost, returned, after, honours } of units) {
    scribe.post(unit, 'lost', lost);
    scribe.post(unit, 'returned', returned);
    scribe.set('units', unit, { ...after, honours: [...unitOf(scribe.campaign, unit).honours, ...honours] });
  }
  enterHeroes(scribe, battle, heroes);
  for (const { side, amount } of spoils) scribe.pay(side, 'spoils', amount);
  for (const { counter, holder, add } of tallies) {
    const on = scribe.campaign.course.counters.find(({ id }) => id === counter)?.on;
    if (!on) continue;
    const { counters } = rowOf(scribe.campaign, TABLE_OF[on], holder);
    scribe.set(TABLE_OF[on], holder, {
      counters: { ...counters, [counter]: (counters[counter] ?? 0) + add },
    });
  }
}

/** Writes an aftermath, with all that the campaign's shape makes of the result. */
export function writeAftermath(catalog: Catalog, scribe: Scribe, battle: Battle, aftermath: Aftermath): void {
  scribe.campaign = withBattle(scribe.campaign, { ...battle, aftermath });
  if (isStruck(battle)) return;
  enter(scribe, battle, aftermath);
  const { template } = scribe.campaign;
  if (template.shape === 'chain') takeRoad(catalog, scribe, template, battle);
  else if (template.shape === 'map') quitTheField(catalog, scribe, template, battle);
  else restClub(catalog, scribe, battle);
}

/** The draft goes into the books as one entry. */
export function applyAftermath(catalog: Catalog, campaign: Campaign, dice?: Dice): Campaign {
  const battle = awaitingAftermath(campaign);
  const scribe = new Scribe(campaign);
  writeAftermath(catalog, scribe, battle, draftAftermath(catalog, campaign, battle, dice));
  return carryOn(catalog, scribe.close('aftermath', battle.number));
}
