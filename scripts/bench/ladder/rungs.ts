import type { Level } from '@shared/players/levels';
import { CONTESTS, TABLE_GAMES } from './battles';

/** One figure of the ladder: one player of a level, against the rest at another level or with a habit. */
export interface Rung {
  /** A scenario; or `random-tables:GAME` or `generated-games`, where each seed has a battle of its own. */
  ground: string;
  level: Level;
  against: Level | 'headlong';
  games: number;
  /** The share of wins aimed at, where there is one. */
  target?: number;
}

/** Nothing has been fitted on these. The ladder's aims are for each pair of players over all of them together. */
export const UNSEEN = [...TABLE_GAMES.map((game) => `random-tables:${game}`), 'generated-games'];

export const RUNGS: readonly Rung[] = [
  ...UNSEEN.flatMap((ground): Rung[] => [
    { ground, level: 'recruit', against: 'random', games: 100, target: 0.75 },
    { ground, level: 'drilled', against: 'random', games: 160, target: 0.9 },
    { ground, level: 'veteran', against: 'drilled', games: 100, target: 0.65 },
    { ground, level: 'veteran', against: 'headlong', games: 60, target: 0.75 },
  ]),
  ...UNSEEN.map((ground): Rung => ({ ground, level: 'master', against: 'veteran', games: 20, target: 0.6 })),
  ...CONTESTS.filter((id) => !id.endsWith('mirror')).map((ground): Rung => ({
    ground,
    level: 'veteran',
    against: 'drilled',
    games: 30,
    target: 0.55,
  })),
  { ground: 'circus', level: 'master', against: 'random', games: 2000, target: 0.4 },
  { ground: 'circus', level: 'master', against: 'drilled', games: 2000, target: 0.25 },
];

export const SOAK_GAMES = 500;

/** Seconds, at the 95th percentile, for a whole turn of a battle or one choice of a race. */
export const TIME_LIMITS: Partial<Record<string, number>> = {
  'battle veteran': 0.5,
  'battle master': 2,
  'race master': 0.2,
};

export function nameOf({ ground, level, against }: Rung): string {
  return `${ground}/${level}-v-${against}`;
}
