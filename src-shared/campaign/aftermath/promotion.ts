// What a hero or a unit may choose when it rises.
import type { Dice } from '../../core/dice/dice';
import { sentenceCase, signed } from '../../core/words';
import type { Honour } from '../record/battle-record';
import type { Hero, Unit } from '../record/campaign';
import type { Mark, Perk, Tables } from '../tables';

/** Besides the point of command that a hero has if he takes none of them. */
const GIFTS_OFFERED = 2;
const PERKS_OFFERED = 2;

export function giftsFor({ gifts = [] }: Tables, { marks }: Hero, dice: Dice): Mark[] {
  const fresh = gifts.filter(({ name }) => !marks.some((mark) => mark.name === name));
  return dice
    .shuffle(fresh)
    .slice(0, GIFTS_OFFERED)
    .map((gift) => ({ ...gift, promotion: true }));
}

export function perksFor({ perks = [] }: Tables, { honours }: Unit, dice: Dice): Honour[] {
  const fresh = perks.filter(({ name }) => !honours.some(({ title }) => title === name));
  return dice
    .shuffle(fresh)
    .slice(0, PERKS_OFFERED)
    .map(({ name, ...perk }) => ({ id: `perk ${name}`, title: name, perk }));
}

export function perkInWords({ returns, gold, learning, proud }: Perk, money = 'gold'): string {
  const effects = [
    returns !== 0 && `${signed(returns)} to its rolls for losses to return`,
    gold > 0 && `${gold} ${money} after each battle`,
    learning > 0 && `${learning} more experience from each battle`,
    proud && 'new men never cost it experience',
  ];
  return sentenceCase(effects.filter(Boolean).join(', '));
}
