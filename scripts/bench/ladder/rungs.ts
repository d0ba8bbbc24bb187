import type { Level } from '@shared/players/levels';

/** One figure of the ladder: one player of a level, against the rest at another. */
export interface Rung {
  scenario: string;
  level: Level;
  against: Level;
  games: number;
  /** The share of wins aimed at, where there is one. */
  target?: number;
}

const BATTLES = ['ancients-mirror', 'madison-hill-mirror'];
const OTHER_TABLES = ['generals-mirror', 'musket-mirror', 'firefight-mirror'];

export const RUNGS: readonly Rung[] = [
  ...BATTLES.flatMap((scenario): Rung[] => [
    { scenario, level: 'drilled', against: 'random', games: 200, target: 0.9 },
    { scenario, level: 'drilled', against: 'recruit', games: 200 },
    { scenario, level: 'veteran', against: 'drilled', games: 200, target: 0.65 },
    { scenario, level: 'master', against: 'veteran', games: 100, target: 0.6 },
  ]),
  ...OTHER_TABLES.flatMap((scenario): Rung[] => [
    { scenario, level: 'drilled', against: 'random', games: 200, target: 0.9 },
    { scenario, level: 'veteran', against: 'drilled', games: 200, target: 0.6 },
  ]),
  { scenario: 'raygun-mirror', level: 'drilled', against: 'random', games: 400, target: 0.9 },
  { scenario: 'raygun-mirror', level: 'veteran', against: 'drilled', games: 150, target: 0.6 },
  { scenario: 'circus', level: 'master', against: 'random', games: 2000, target: 0.4 },
  { scenario: 'circus', level: 'master', against: 'drilled', games: 2000, target: 0.25 },
];

export const SOAK_GAMES = 500;

/** Seconds, at the 95th percentile, for a whole turn of a battle or one choice of a race. */
export const TIME_LIMITS: Partial<Record<string, number>> = {
  'battle veteran': 0.5,
  'battle master': 3,
  'race master': 0.2,
};

export function nameOf({ scenario, level, against }: Rung): string {
  return `${scenario}/${level}-v-${against}`;
}
