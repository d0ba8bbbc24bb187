import type { Dice } from '../../core/dice/dice';
import { present } from '../../core/refusal';
import type { HeroFate } from '../record/battle-record';
import { heroOf, type Hero } from '../record/campaign';
import { commanderAmong, levelOf } from '../record/heroes';
import { isOn, type Fate, type Mark, type Tables } from '../tables';
import type { ArmyInBattle } from './army-in-battle';
import { giftsFor } from './promotion';

/** Only a beaten side leaves its hero in the enemy's hands. Otherwise he is carried off, and misses a battle. */
function fateOn({ fates }: Tables, total: number, beaten: boolean): Fate {
  const fate = present(fates[Math.min(12, Math.max(2, total)) - 2], 'fate');
  return fate === 'captured' && !beaten ? 'absent' : fate;
}

function fell({ result }: ArmyInBattle, id: string): boolean {
  return result.outcome.casualties.some(({ rosterId, lost }) => rosterId === id && lost > 0);
}

function another(table: readonly Mark[], had: readonly Mark[], dice: Dice): Mark[] {
  const fresh = table.filter(({ name }) => !had.some((mark) => mark.name === name));
  return fresh.length > 0 ? [dice.pick(fresh)] : [];
}

/** The curses of the enemy heroes who fell, save those that he already bears. */
function banesOn(day: ArmyInBattle, hero: Hero): Mark[] {
  const foes = day.battle.camps.filter((camp) => camp !== day.camp).flatMap(({ heroes }) => heroes);
  return foes
    .flatMap((id) => (fell(day, id) ? (heroOf(day.campaign, id).bane ?? []) : []))
    .filter(({ name }) => !hero.marks.some((mark) => mark.name === name));
}

export function rested(hero: string): HeroFate {
  return { hero, fate: 'rested', roll: null, commanded: false, earned: 0, level: null, marks: [] };
}

/** A hero learns from leading and from winning, and nothing from killing. */
export function heroFate(day: ArmyInBattle, hero: Hero): HeroFate {
  const { campaign, battle, result, tables, camp, won, beaten } = day;
  const dice = day.diceFor(hero.id);
  const amended = battle.amendments.heroes.find((known) => known.hero === hero.id);
  const given = amended?.fate ?? result.fates.find((known) => known.hero === hero.id)?.fate;
  const down = fell(day, hero.id);
  const test = { name: 'campaign.fate', side: hero.side, roller: hero.id, dice: 2 };
  const roll = down && !given && isOn(tables, 'fates') ? dice.roll(test) : null;
  const fate = given ?? (roll ? fateOn(tables, roll.total, beaten) : down ? 'recovered' : 'unhurt');
  const peers = camp.heroes.map((id) => heroOf(campaign, id));
  const bare = { hero: hero.id, fate, roll, commanded: commanderAmong(campaign, peers) === hero };
  if (fate === 'dead' || fate === 'captured') return { ...bare, earned: 0, level: null, marks: [] };

  const learns = isOn(tables, 'experience') && !hero.marks.some(({ stunts }) => stunts);
  const earned =
    amended?.earned ?? (learns ? tables.experience.fighting + (won ? tables.experience.winning : 0) : 0);
  const [was, level] = [levelOf(tables, hero.experience), levelOf(tables, hero.experience + earned)];
  const marks = bare.commanded ? banesOn(day, hero) : [];
  if (fate === 'wounded')
    marks.push(...another(tables.wounds, hero.marks, dice).concat(tables.wounds).slice(0, 1));
  const traits = tables.traitsAt.filter((at) => at > was && at <= level).length + Number(fate === 'hardened');
  for (let left = traits; left > 0; left--)
    marks.push(...another(tables.traits, [...hero.marks, ...marks], dice));
  const offered = level > was ? giftsFor(tables, hero, dice) : [];
  marks.push(...offered.filter(({ name }) => name === amended?.gift));
  return {
    ...bare,
    earned,
    level: level > was ? level : null,
    marks,
    ...(offered.length > 0 && { offered }),
  };
}
