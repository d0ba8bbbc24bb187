import type { Scenario } from '../../core/scenario';
import { TEAM_COLOURS } from '../../kit/liveries';
import type { GridSetup } from '../../kit/racing';

export const raceScenarios: readonly Scenario<GridSetup>[] = [
  {
    id: 'hippodrome',
    rules: 'hippodrome',
    name: 'A day at the hippodrome',
    description: 'The four colours, over two laps at Constantinople.',
    setup: { entrants: TEAM_COLOURS.slice(0, 4) },
  },
  {
    id: 'antioch-games',
    rules: 'hippodrome',
    name: 'The games at Antioch',
    description: 'Eight chariots, over three laps of a long and wide track.',
    setup: { entrants: TEAM_COLOURS.slice(0, 8) },
    options: { track: 'antioch', laps: 3 },
  },
];
