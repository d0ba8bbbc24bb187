import type { Dice } from '../../core/dice/dice';
import { resolveOptions, type OptionValues } from '../../core/options';
import { namedTest, type NamedTest } from '../../core/rules/named-test';
import type { Bout } from './bout';
import { markOn, playedThrough } from './forecast';
import { boutOptions, type BoutOptions } from './options';
import { startBout } from './positions';
import { EQUALS } from './scenarios';

/** One action between plain fighters who share a square in the middle of the arena. */
function exchange(type: 'attack' | 'maneuver', dice: Dice, options?: OptionValues): Record<string, boolean> {
  const apart = startBout(EQUALS, { ...resolveOptions(boutOptions), ...options } as BoutOptions);
  const fighters = apart.fighters.map((fighter) => ({ ...fighter, at: { x: 2, y: 2 } }));
  const bout: Bout = { ...apart, fighters, phase: 'actions', acting: 'nocan', points: { nocan: 1, axel: 1 } };
  const after = playedThrough(bout, { type, side: 'nocan', fighter: 'nocan' }, dice);
  const { wounded, drivenBack } = markOn('axel', bout, after);
  return { wounded, drivenBack };
}

export const boutTests: Record<string, NamedTest> = {
  'gladiators.attack': namedTest({
    description: 'One attack from the front, between plain fighters.',
    parameters: {},
    run: (_, dice, options) => exchange('attack', dice, options),
  }),
  'gladiators.maneuver': namedTest({
    description: 'One maneuver, and the side attack that may follow it.',
    parameters: {},
    run: (_, dice, options) => exchange('maneuver', dice, options),
  }),
};
