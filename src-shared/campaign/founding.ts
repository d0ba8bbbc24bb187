import { givenOptions, type OptionValues } from '../core/options';
import { Refused } from '../core/refusal';
import type { RosterUnit } from '../core/roster';
import { listed } from '../core/words';
import { ruleSetOf } from '../rules/registry';
import { musterOf, type Campaign, type Unit } from './campaign';
import type { Chain } from './chain';
import { heroAt } from './heroes';

export interface Enlistment {
  unit: Unit;
  strength: number;
}

/** A unit joins with the least experience that its quality needs. */
export function enlist(chain: Chain, { id, name, profile, quality, strength }: RosterUnit): Enlistment {
  const muster = musterOf(chain);
  const experience = chain.tables.qualities[muster.qualities.indexOf(quality)];
  if (experience === undefined)
    throw new Refused(
      'unknown-quality',
      `${name} must be ${listed(muster.qualities, 'or')}, not "${quality}".`,
    );
  const fullStrength = muster.profile(profile).strength;
  return {
    unit: { id, side: chain.side.id, name, profile, fullStrength, quality, experience, honours: [] },
    strength: Math.min(fullStrength, strength ?? fullStrength),
  };
}

/** Checks rule options, and keeps only those given, so that the rest follow the rule set. */
export function chosenOptions(chain: Chain, given: Readonly<Record<string, unknown>>): OptionValues {
  return givenOptions(ruleSetOf(chain.rules).options, given);
}

export function newCampaign(
  chain: Chain,
  name: string,
  options: Readonly<Record<string, unknown>> = {},
): Campaign {
  const army = chain.roster.map((unit) => enlist(chain, unit));
  const hero = heroAt(chain, 0);
  return {
    name,
    chain,
    options: chosenOptions(chain, options),
    units: army.map(({ unit }) => unit),
    heroes: hero ? [hero] : [],
    battles: [],
    ledger: army.map(({ unit, strength }) => ({
      battle: null,
      unit: unit.id,
      kind: 'initial',
      amount: strength,
    })),
  };
}
