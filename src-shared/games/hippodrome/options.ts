import { dieTable, oneOf, rowFrom, toggle, wholeNumber } from '../../core/option-kinds';
import type { OptionsOf } from '../../core/options';
import { present } from '../../core/refusal';
import { TRACKS, type Track } from './tracks';

const MISHAPS = ['skid', 'scrape', 'tip'] as const;
export type Mishap = (typeof MISHAPS)[number];

const WEATHERS = ['fair', 'heat', 'gale', 'rain'] as const;
export type Weather = (typeof WEATHERS)[number];

export const raceOptions = {
  track: rowFrom('tracks', {
    label: 'Track',
    description: 'Where the race is run.',
    default: 'constantinople',
  }),
  laps: wholeNumber({
    label: 'Laps',
    description: 'The home stretch follows the last.',
    default: 2,
    min: 1,
    max: 7,
  }),
  weather: oneOf(['rolled', ...WEATHERS], {
    label: 'Weather',
    description: 'Heat tires the horses, a gale rewards following, and rain makes the turns slippery.',
    default: 'rolled',
    names: { rolled: 'Rolled on the day' },
  }),
  extraWind: wholeNumber({
    label: 'Extra wind',
    description: 'Added to the wind that every team starts with.',
    default: 0,
    min: -6,
    max: 6,
  }),
  combat: toggle({
    label: 'Bashing',
    description: 'A driver may bash a rival beside him instead of steering.',
    default: true,
  }),
  deadHeats: toggle({
    label: 'Dead heats',
    description: 'Chariots level at the finish share the place, instead of rolling off for it.',
    default: false,
  }),
  mishaps: dieTable(MISHAPS, {
    label: 'Mishap table',
    description: 'What each total of the mishap roll means, from 1 or less to 6.',
    default: ['tip', 'scrape', 'scrape', 'skid', 'skid', 'skid'],
  }),
  climate: dieTable(WEATHERS, {
    label: 'Weather table',
    description: 'What each face of the weather die means, from 1 to 6.',
    default: ['rain', 'gale', 'fair', 'fair', 'fair', 'heat'],
  }),
  tracks: TRACKS,
};

export type RaceOptions = OptionsOf<typeof raceOptions>;

export function trackOf({ tracks, track }: RaceOptions): Track {
  return present(
    tracks.find(({ id }) => id === track),
    `track ${track}`,
  );
}
