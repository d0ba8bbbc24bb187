import type { OptionValues } from '@shared/core/options';

/** One figure: the share of games that the first player wins, with a draw as a half. */
export interface Row {
  scenario: string;
  games: number;
  /** Levels or habits; both `drilled` unless given. */
  players?: readonly [string, string];
  /** The first player takes each side in turn, and not always the scenario's first. */
  changeEnds?: boolean;
  options?: OptionValues;
  aim?: readonly [least: number, most: number];
}

function mirror(scenario: string): Row {
  return { scenario, games: 1000, aim: [0.45, 0.55] };
}

export const ROWS: readonly Row[] = [
  mirror('ancients-mirror'),
  mirror('madison-hill-mirror'),
  { scenario: 'madison-hill', games: 400, aim: [0.35, 0.65] },

  mirror('generals-mirror'),
  {
    scenario: 'generals-mirror',
    games: 200,
    players: ['drilled', 'miser'],
    changeEnds: true,
    aim: [0.65, 1],
  },
  { scenario: 'cannae', games: 200, aim: [0.5, 1] },
  { scenario: 'cannae', games: 200, players: ['miser', 'drilled'], aim: [0, 0.5] },
  { scenario: 'cunaxa', games: 200 },

  mirror('musket-mirror'),
  { scenario: 'ridge-and-farm', games: 400 },

  mirror('raygun-mirror'),
  { scenario: 'hold-the-oasis', games: 1000, aim: [0.4, 0.6] },
  { scenario: 'hold-the-oasis', games: 400, players: ['drilled', 'no-doctrines'], aim: [0.6, 1] },
  { scenario: 'tank-in-the-ruins', games: 400 },

  mirror('firefight-mirror'),
  {
    scenario: 'firefight-mirror',
    games: 1000,
    players: ['drilled', 'trades-fire'],
    changeEnds: true,
    aim: [0.5, 1],
  },
  { scenario: 'clear-the-farm', games: 400 },
  { scenario: 'ambush-on-the-road', games: 400 },
];
