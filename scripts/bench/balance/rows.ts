import type { OptionValues } from '@shared/core/options';
import { CONTESTS, TABLE_GAMES } from '../ladder/battles';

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

/** Every scenario is a contest between equal players. A veteran is slow, so he plays fewer games. */
const LEVELS = { recruit: 100, drilled: 100, veteran: 30 };

export const ROWS: readonly Row[] = [
  ...Object.entries(LEVELS).flatMap(([level, games]) =>
    CONTESTS.filter((id) => !id.endsWith('mirror')).map((scenario): Row => ({
      scenario,
      games,
      players: [level, level],
      aim: [0.3, 0.7],
    })),
  ),
  ...TABLE_GAMES.map((game): Row => ({ scenario: `${game}-mirror`, games: 400, aim: [0.44, 0.56] })),
  {
    scenario: 'generals-mirror',
    games: 200,
    players: ['drilled', 'miser'],
    changeEnds: true,
    aim: [0.65, 1],
  },
  { scenario: 'cannae', games: 200, players: ['miser', 'drilled'], aim: [0, 0.5] },
  { scenario: 'hold-the-oasis', games: 400, players: ['drilled', 'no-doctrines'], aim: [0.6, 1] },
  {
    scenario: 'firefight-mirror',
    games: 400,
    players: ['drilled', 'trades-fire'],
    changeEnds: true,
    aim: [0.5, 1],
  },
];
