import type { OptionsOf } from '../../core/options';
import { oneOf, wholeNumber } from '../../core/option-kinds';

export const MANEUVERS = ['test', 'automatic', 'opposed'] as const;

export const boutOptions = {
  maneuver: oneOf(MANEUVERS, {
    label: 'Maneuver',
    description:
      'How a fighter gets round to the side: by a test, for the asking, or by outrolling his enemy.',
    default: 'test',
    names: { test: 'By a test', automatic: 'Automatic', opposed: 'Opposed roll' },
  }),
  wounds: wholeNumber({
    label: 'Wounds',
    description: 'So many finish a fighter.',
    default: 3,
    min: 1,
    max: 9,
  }),
  stumble: oneOf(['nothing', 'off-balance', 'free-attack'], {
    label: 'A 1 on a maneuver test',
    description: 'The price of failing badly.',
    default: 'off-balance',
    names: {
      nothing: 'Costs nothing',
      'off-balance': 'Puts him off balance',
      'free-attack': 'Gives a free attack',
    },
  }),
  rounds: wholeNumber({
    label: 'Rounds',
    description: 'A bout that lasts this long is drawn.',
    default: 30,
    min: 1,
    max: 200,
  }),
  teamBonus: wholeNumber({
    label: 'Team bonus',
    description: 'Added to activation for each fighter standing after the first.',
    default: 1,
    min: 0,
    max: 3,
  }),
};

export type BoutOptions = OptionsOf<typeof boutOptions>;
