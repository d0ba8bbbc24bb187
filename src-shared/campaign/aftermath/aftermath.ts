import { seededDice, type Dice } from '../../core/dice/dice';
import { present, Refused } from '../../core/refusal';
import { armyOf, frontOf, roadFrom, withBattle } from '../campaign';
import type { Battle, Campaign, Posting } from '../campaign';
import { enlist, type Enlistment } from '../founding';
import { heroFate, type HeroFate } from './hero-fate';
import { shareReplacements } from './replacements';
import { survivorsOf, unitFate, type UnitFate } from './unit-fate';

/** All that follows from a battle. It is stored as drafted, so a later change of rule alters no old campaign. */
export interface Aftermath {
  units: UnitFate[];
  hero: HeroFate | null;
  recruits: Enlistment[];
}

/** Unless others are handed in, the dice are fixed by the battle, so drafting it again gives the same. */
export function draftAftermath(
  campaign: Campaign,
  battle: Battle,
  dice: Dice = seededDice(`${battle.seed}/aftermath`),
): Aftermath {
  const { chain } = campaign;
  const { outcome } = present(battle.result, 'result');
  const fates = armyOf(campaign).map((unit) => unitFate(campaign, battle, unit, dice));
  const standing = fates.filter((fate) => survivorsOf(fate) > 0).length;
  const hero = heroFate(campaign, outcome, standing > 0, dice);
  if (standing === 0) return { units: fates, hero, recruits: [] };

  const road = roadFrom(campaign, battle);
  const recruits = road.recruits.slice(0, Math.max(0, chain.mostUnits - standing));
  return {
    units: shareReplacements(campaign, fates, road.replacements),
    hero,
    recruits: recruits.map((unit) => enlist(chain, unit)),
  };
}

function postingsOf(battle: number, { units, recruits }: Aftermath): Posting[] {
  const kinds = ['lost', 'returned', 'recruited'] as const;
  const postings: Posting[] = [
    ...units.flatMap((fate) => kinds.map((kind) => ({ battle, unit: fate.unit, kind, amount: fate[kind] }))),
    ...recruits.map(({ unit, strength }): Posting => ({
      battle,
      unit: unit.id,
      kind: 'recruited',
      amount: strength,
    })),
  ];
  return postings.filter(({ amount }) => amount > 0);
}

/** Writes an aftermath into the books. It holds no rules and rolls no dice. */
export function enterAftermath(campaign: Campaign, battle: Battle, aftermath: Aftermath): Campaign {
  const units = campaign.units.map((unit) => {
    const fate = aftermath.units.find((known) => known.unit === unit.id);
    if (!fate) return unit;
    const { quality, experience } = fate.after;
    return { ...unit, quality, experience, honours: [...unit.honours, ...fate.honours] };
  });
  const { after, heir } = aftermath.hero ?? {};
  const heroes = campaign.heroes.map((hero) => (hero.id === after?.id ? after : hero));
  return {
    ...withBattle(campaign, { ...battle, aftermath }),
    units: [...units, ...aftermath.recruits.map(({ unit }) => unit)],
    heroes: heir ? [...heroes, heir] : heroes,
    ledger: [...campaign.ledger, ...postingsOf(battle.number, aftermath)],
  };
}

export function applyAftermath(campaign: Campaign): Campaign {
  const battle = frontOf(campaign)?.battle;
  if (!battle?.result) throw new Refused('no-aftermath', 'No battle is waiting for its aftermath.');
  return enterAftermath(campaign, battle, draftAftermath(campaign, battle));
}
