import type { OptionsOf } from '../../core/options';
import type { Preset } from '../../core/scenario';
import { dieTable, oneOf, toggle, wholeNumber, wholeNumberOr } from '../../core/option-kinds';

const MISHAPS = ['swerve', 'fall-back', 'possible-wreck'] as const;
export type Mishap = (typeof MISHAPS)[number];

const THEMES = ['chariots', 'rockets'] as const;
export type Theme = (typeof THEMES)[number];

const MOST_LAPS = 7;

export const raceOptions = {
  laps: wholeNumber({
    label: 'Laps',
    description: 'A lap is straight, turn, straight, turn. The home stretch follows the last.',
    default: 1,
    min: 1,
    max: MOST_LAPS,
  }),
  steering: toggle({
    label: 'Steering',
    description: 'Each leg, a chariot may shift one lane, to get clear or to block.',
    default: true,
  }),
  combat: toggle({
    label: 'Bashing and whipping',
    description: 'Chariots side by side may attack, and a blocked driver may try to bash through.',
    default: true,
  }),
  bonusDice: wholeNumber({
    label: 'Bonus dice a lap',
    description: 'Each buys a further test to move up. 0 switches them off.',
    default: 2,
    min: 0,
    max: 6,
  }),
  catchUpDice: wholeNumber({
    label: 'Catch-up dice a row',
    description: 'More bonus dice for each row that a chariot starts behind the leader.',
    default: 1,
    min: 0,
    max: 3,
  }),
  rerolls: wholeNumberOr(['d3'], {
    label: 'Rerolls',
    description: 'What each chariot starts with, to spend on its own failed tests: d3, or a number.',
    default: 'd3',
    min: 0,
    max: 9,
  }),
  deadHeats: toggle({
    label: 'Dead heats',
    description: 'Chariots level at the finish share the place, instead of rolling off for it.',
    default: false,
  }),
  mishaps: dieTable(MISHAPS, {
    label: 'Mishap table',
    description: 'What each face of the mishap die means, from 1 to 6.',
    default: ['possible-wreck', 'fall-back', 'fall-back', 'swerve', 'swerve', 'swerve'],
  }),
  theme: oneOf(THEMES, {
    label: 'Theme',
    description: 'Chariots in the circus, or rocket cars on the salt flats. The rules are the same.',
    default: 'chariots',
  }),
};

export type RaceOptions = OptionsOf<typeof raceOptions>;

export const presets: readonly Preset[] = [
  {
    id: 'sketch',
    name: 'First sketch',
    description: 'The plain race: control, jockeying and combat.',
    options: { bonusDice: 0, rerolls: 0 },
  },
  {
    id: 'bonus-dice',
    name: 'With bonus dice',
    description: 'Adds a pool of dice for making up ground.',
    options: { bonusDice: 2, rerolls: 0 },
  },
  {
    id: 'rerolls',
    name: 'With rerolls',
    description: 'The whole race: bonus dice, and d3 rerolls each.',
    options: { bonusDice: 2, rerolls: 'd3' },
  },
];
