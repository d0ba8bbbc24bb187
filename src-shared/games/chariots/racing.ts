import { counted } from '../../core/words';
import type { Racing } from '../../kit/racing';
import { circusPoster, podium, type Theme } from '../../scene/circus';
import type { Picture } from '../../scene/shapes';
import { homeLeg } from './course';
import type { RaceOptions } from './options';

/** The games of the Roman year, in their order. */
const FESTIVALS = [
  'Equirria',
  'Ludi Megalenses',
  'Ludi Ceriales',
  'Ludi Apollinares',
  'Consualia',
  'Ludi Romani',
  'Ludi Plebeii',
];

/** A poster has thousands of marks, so each is worked out once. */
const posters: Partial<Record<Theme, Picture>> = {};

export const RACING: Racing<RaceOptions> = {
  raceNames: ({ theme }) => (theme === 'rockets' ? [] : FESTIVALS),
  legs: (options) => homeLeg(options) + 1,
  headline: ({ laps, theme }) => ({
    options: ['laps', 'theme'],
    words: [counted(laps, 'lap'), ...(theme === 'rockets' ? ['rocket cars'] : [])],
  }),
  poster: ({ theme }) => (posters[theme] ??= circusPoster(theme)),
  podium: ({ theme }, teams) => podium(theme, teams),
};
