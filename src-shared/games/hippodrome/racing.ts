import { counted } from '../../core/words';
import type { Racing } from '../../kit/racing';
import { FESTIVALS } from '../../racing/festivals';
import { posterOf } from '../../racing/pictures';
import { podium } from '../../scene/circus';
import { homeLeg } from './course';
import { trackOf, type RaceOptions } from './options';

export const RACING: Racing<RaceOptions> = {
  main: ['track', 'laps', 'weather'],
  venues: ({ tracks }) => tracks.map(({ id }) => ({ track: id })),
  raceNames: () => FESTIVALS,
  legs: (options) => homeLeg({ track: trackOf(options), options }) + 1,
  headline: (options) => ({
    options: ['track', 'tracks', 'laps', 'weather'],
    words: [
      trackOf(options).name,
      counted(options.laps, 'lap'),
      ...(options.weather === 'rolled' ? [] : [options.weather]),
    ],
  }),
  poster: (options) => posterOf('chariots', trackOf(options).going),
  podium: (_, teams) => podium('chariots', teams),
};
