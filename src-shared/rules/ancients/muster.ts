import { Refused } from '../../core/refusal';
import type { RosterUnit } from '../../core/roster';
import type { Muster } from '../../core/rule-set';
import { counted, listed } from '../../core/words';
import type { Army } from '../../field/scenario';
import { termInWords } from './prompt';
import { troopOf, type Setup, type UnitEntry } from './setup';
import type { State } from './state';
import { QUALITIES } from './troops';

function entryOf({ id, name, profile, quality: wanted, strength, hero }: RosterUnit): UnitEntry {
  const quality = QUALITIES.find((known) => known === wanted);
  if (!quality)
    throw new Refused('unknown-quality', `${name} must be ${listed(QUALITIES, 'or')}, not "${wanted}".`);
  return {
    id,
    name,
    troop: profile,
    quality,
    ...(strength !== undefined && { stands: strength }),
    ...(hero && { hero: { id: hero.id, name: hero.name, rerolls: hero.command } }),
  };
}

function armyOf({ units, reinforcements = [], ...army }: Army<RosterUnit>): Army<UnitEntry> {
  return {
    ...army,
    units: units.map(entryOf),
    reinforcements: reinforcements.map((late) => ({ ...late, units: late.units.map(entryOf) })),
  };
}

export const MUSTER: Muster<Setup, State> = {
  measure: 'stand',
  qualities: QUALITIES,
  profile(troop) {
    const { name, stands } = troopOf({ troop });
    return { name, strength: stands };
  },
  setup: ({ armies: [first, second], ...battle }) => ({ ...battle, armies: [armyOf(first), armyOf(second)] }),
  commandInWords: (command) => `${counted(command, 'morale reroll')} a battle`,
  termsInWords: (state) => state.victory.map((term) => termInWords(state, term)),
};
