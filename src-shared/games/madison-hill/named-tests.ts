import { wholeNumber } from '../../core/option-kinds';
import { resolveOptions, type Option } from '../../core/options';
import { namedTest, type NamedTest } from '../../core/rules/named-test';
import { strike, strokeOf } from './rules/blows';
import { rollUnder } from './rules/courage';
import { shoot } from './rules/missile-table';
import { OPTIONS, type Options } from './rules/options';
import { NO_ARMOR } from './rules/profiles';

const DEFAULTS = resolveOptions(OPTIONS);
const NOBODY = { side: null, roller: null };

function score(label: string, description: string, min: number, max: number): Option<number> {
  return wholeNumber({ label, description, min, max });
}

export const TESTS: Record<string, NamedTest> = {
  'madison-hill.melee': namedTest({
    description: 'Damage done by attack dice that hit, get past the save, and injure.',
    parameters: {
      dice: score('Dice', 'How many attack dice are rolled.', 0, 100),
      combat: score('Combat', 'The score to hit.', 2, 6),
      strength: score('Strength', "The attacker's Strength.", 0, 20),
      toughness: score('Toughness', "The target's Toughness.", 0, 20),
      armor: score('Armor', 'The score to save; 7 is no armor.', 2, NO_ARMOR),
    },
    run: (scores, dice) => ({ damage: strike(strokeOf(scores, NOBODY, NOBODY), scores.dice, dice).damage }),
  }),
  'madison-hill.missile': namedTest({
    description: 'Damage done by a volley, and its effect after the Courage roll.',
    parameters: {
      firepower: score('Firepower', "The shooter's firepower.", 1, 10_000),
      vigor: score('Vigor', "The target's total Vigor.", 1, 10_000),
      courage: score('Courage', "The target's Courage.", 0, 12),
    },
    run({ firepower, vigor, courage }, dice, options = DEFAULTS) {
      const { damage, threat } = shoot({ firepower, vigor, cover: false }, options as Options, NOBODY, dice);
      const shaken = threat && !rollUnder({ ...NOBODY, name: 'madison-hill.courage' }, courage, dice).passed;
      return { damage, effect: shaken ? threat : 'none' };
    },
  }),
  'madison-hill.order': namedTest({
    description: 'Whether a hero gets his order through.',
    parameters: { willpower: score('Willpower', "The hero's Willpower.", 0, 12) },
    run: ({ willpower }, dice) => ({
      passed: rollUnder({ ...NOBODY, name: 'madison-hill.order' }, willpower, dice).passed === true,
    }),
  }),
};
