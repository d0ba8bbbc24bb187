import { counted } from '../../core/words';
import type { Racing } from '../../kit/racing';
import { FESTIVALS } from '../../racing/festivals';
import { posterOf } from '../../racing/pictures';
import { podium } from '../../scene/circus';
import { homeLeg } from './course';
import type { RaceOptions } from './options';

export const RACING: Racing<RaceOptions> = {
  main: ['laps', 'theme'],
  raceNames: ({ theme }) => (theme === 'rockets' ? [] : FESTIVALS),
  legs: (options) => homeLeg(options) + 1,
  headline: ({ laps, theme }) => ({
    options: ['laps', 'theme'],
    words: [counted(laps, 'lap'), ...(theme === 'rockets' ? ['rocket cars'] : [])],
  }),
  poster: ({ theme }) => posterOf(theme),
  podium: ({ theme }, teams) => podium(theme, teams),
};
