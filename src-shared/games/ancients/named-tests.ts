import type { Dice } from '../../core/dice/dice';
import { oneOf, toggle, wholeNumber } from '../../core/option-kinds';
import { resolveOptions } from '../../core/options';
import { namedTest, type NamedTest } from '../../core/rules/named-test';
import { rollMorale } from './rules/morale';
import { OPTIONS, type Options } from './rules/options';
import { tollOf } from './rules/shooting';
import { QUALITIES } from './rules/troops';

const DEFAULTS = resolveOptions(OPTIONS);
const NOBODY = { side: null, roller: null };

const ATTACK = {
  dice: wholeNumber({ label: 'Dice', description: 'How many dice are rolled.', min: 0, max: 100 }),
  fightValue: wholeNumber({ label: 'Fight value', description: "The target's fight value.", min: 1, max: 6 }),
};

function hitsOf(name: string, attack: { dice: number; fightValue: number }, dice: Dice): number {
  return dice.handful({ ...NOBODY, name, dice: attack.dice, needs: attack.fightValue }).total;
}

export const TESTS: Record<string, NamedTest> = {
  'ancients.melee': namedTest({
    description: 'Stands removed by melee dice.',
    parameters: ATTACK,
    run: (attack, dice) => ({ removed: hitsOf('ancients.melee', attack, dice) }),
  }),
  'ancients.shooting': namedTest({
    description: "Stands removed and put out of action by a turn's shooting at one unit.",
    parameters: ATTACK,
    run(attack, dice, options = DEFAULTS) {
      const { removed, over } = tollOf(hitsOf('ancients.shooting', attack, dice), options as Options);
      return { removed, suppressed: Math.min(1, over) };
    },
  }),
  'ancients.morale': namedTest({
    description: 'How far a beaten unit retreats, and whether it turns its back.',
    parameters: {
      quality: oneOf(QUALITIES, { label: 'Quality', description: 'How good the troops are.' }),
      cavalry: toggle({ label: 'Cavalry', description: 'Whether they are mounted.', default: false }),
    },
    run({ quality, cavalry }, dice, options = DEFAULTS) {
      const who = { ...NOBODY, tags: [quality, cavalry ? 'cavalry' : 'infantry'] };
      const { inches, facingAway } = rollMorale(who, quality, cavalry, options as Options, dice);
      return { inches, facingAway };
    },
  }),
};
