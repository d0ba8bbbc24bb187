import type { Dice } from '../../core/dice/dice';
import type { Roll } from '../../core/dice/roll';
import { present } from '../../core/refusal';
import type { Outcome } from '../../core/rule-set';
import { leaderOf, type Campaign, type Hero } from '../campaign';
import { heroAt } from '../heroes';
import type { Fate, Mark, Tables } from '../tables';

export interface HeroFate {
  before: Hero;
  after: Hero;
  /** `rested` if he missed the battle, and `unhurt` if he came through it. Otherwise he fell, and rolled. */
  fate: Fate | 'rested' | 'unhurt';
  roll: Roll | null;
  heir: Hero | null;
}

/** Only a beaten side leaves its hero in the enemy's hands. Otherwise he is carried off, and misses a battle. */
export function fateOn({ fates }: Tables, total: number, beaten: boolean): Fate {
  const fate = present(fates[Math.min(12, Math.max(2, total)) - 2], 'fate');
  return fate === 'captured' && !beaten ? 'absent' : fate;
}

function withAnother(marks: Mark[], table: readonly Mark[], dice: Dice): Mark[] {
  const fresh = table.filter(({ name }) => !marks.some((mark) => mark.name === name));
  return fresh.length > 0 ? [...marks, dice.pick(fresh)] : marks;
}

function suffer(hero: Hero, fate: Fate, tables: Tables, dice: Dice): Hero {
  switch (fate) {
    case 'dead':
    case 'captured':
      return { ...hero, status: fate };
    case 'wounded':
      return { ...hero, wounds: withAnother(hero.wounds, tables.wounds, dice) };
    case 'absent':
      return { ...hero, status: 'recovering' };
    case 'recovered':
      return hero;
    case 'hardened':
      return { ...hero, traits: withAnother(hero.traits, tables.traits, dice) };
  }
}

/** A hero learns from leading and from winning, and nothing from killing. */
export function heroFate(
  campaign: Campaign,
  outcome: Outcome,
  armyLives: boolean,
  dice: Dice,
): HeroFate | null {
  const { chain, heroes } = campaign;
  const before = leaderOf(campaign);
  if (!before) return null;
  const unrolled = { before, roll: null, heir: null };
  if (before.status === 'recovering')
    return { ...unrolled, fate: 'rested', after: { ...before, status: 'fit' } };

  const { fighting, winning } = chain.tables.experience;
  const experience = before.experience + fighting + (outcome.winner === before.side ? winning : 0);
  const wiser = { ...before, experience };
  const fell = outcome.casualties.some(({ rosterId, lost }) => rosterId === before.id && lost > 0);
  if (!fell) return { ...unrolled, fate: 'unhurt', after: wiser };

  const roll = dice.roll({ name: 'campaign.fate', side: before.side, roller: before.id, dice: 2 });
  const fate = fateOn(chain.tables, roll.total, outcome.winner === chain.enemy.id);
  const gone = fate === 'dead' || fate === 'captured';
  const after = suffer(gone ? before : wiser, fate, chain.tables, dice);
  return { before, after, fate, roll, heir: gone && armyLives ? heroAt(chain, heroes.length, after) : null };
}
