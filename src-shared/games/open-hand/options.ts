import type { Option, OptionsOf } from '../../core/options';
import type { Preset } from '../../core/scenario';
import { DISTANCES } from './distance';
import { armors, offHands, specialties, weapons } from './gear';
import { oneOf, wholeNumber } from '../../core/option-kinds';

function amount(
  label: string,
  description: string,
  usual: number,
  min: number = 0,
  max: number = 9,
): Option<number> {
  return wholeNumber({ label, description, default: usual, min, max });
}

export const duelOptions = {
  resolution: oneOf(['dice', 'cards'], {
    label: 'Resolution',
    description: 'Three dice, or the fate deck with a hand of cards to cheat from.',
    default: 'dice',
  }),
  marginStep: amount(
    'Margin a step',
    'With dice, each so many points of margin make a wound one step worse.',
    3,
    1,
  ),
  rounds: amount('Rounds', 'A duel that lasts this long is drawn.', 30, 1, 200),
  opening: oneOf(DISTANCES, {
    label: 'First distance',
    description: 'Where the first round starts.',
    default: 'open',
  }),
  insidePenalty: amount('Inside a weapon', 'Taken from its attack for each ring inside its length.', 2),
  cutBonus: amount('Cut', 'Added to a cut, which is slower than a thrust.', 1),
  lightPenalty: amount('Light injury', 'Taken from all his rolls.', 1),
  woundPenalty: amount('Wounded', 'Taken from all his rolls.', 3),
  stunPenalty: amount('Stunned', 'With dice, taken from all his rolls until the next round is over.', 3),
  heldPenalty: amount('Held', 'Taken from all the rolls of a man who is held.', 2),
  holdBonus: amount('Holding', 'Added to the holder’s distance test.', 3),
  knockout: amount('Knockout', 'A throw by this margin knocks out.', 7, 1, 30),
  handSize: amount('Hand', 'With cards, how many each holds.', 3, 0, 7),
  turnRounds: amount(
    'Rounds a turn',
    'With cards, the decks are shuffled and the hands refilled this often.',
    3,
    1,
    5,
  ),
  tokens: amount(
    'Tokens',
    'With cards, what each has besides his fate points, to spend on a second card.',
    2,
  ),
  weapons,
  offHands,
  armors,
  specialties,
};

export type DuelOptions = OptionsOf<typeof duelOptions>;

export const presets: readonly Preset[] = [
  { id: 'dice', name: 'With dice', description: 'Each rolls three dice.', options: { resolution: 'dice' } },
  {
    id: 'cards',
    name: 'With the fate deck',
    description: 'Each flips a card, and may cheat from his hand.',
    options: { resolution: 'cards' },
  },
];
