import type { Scenario } from '../../core/scenario';
import { TEAM_COLOURS } from '../../kit/liveries';
import type { RaceSetup } from '../../kit/racing';

export const raceScenarios: readonly Scenario<RaceSetup>[] = [
  {
    id: 'circus',
    rules: 'chariots',
    name: 'A day at the circus',
    description: 'The four colours, over one lap.',
    setup: { entrants: TEAM_COLOURS.slice(0, 4) },
  },
  {
    id: 'circus-maximus',
    rules: 'chariots',
    name: 'Circus Maximus',
    description: 'Twelve chariots over seven laps. Not all will finish.',
    setup: { entrants: [...TEAM_COLOURS] },
    options: { laps: 7 },
  },
  {
    id: 'salt-flats',
    rules: 'chariots',
    name: 'The salt flats',
    description: 'Six rocket cars, over two laps.',
    setup: { entrants: TEAM_COLOURS.slice(0, 6) },
    options: { laps: 2, theme: 'rockets' },
  },
];
