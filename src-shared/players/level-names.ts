// Apart from the players themselves, so that the first screen can name a level without loading them.

/** From the weakest up. */
export const LEVELS = ['random', 'recruit', 'drilled', 'veteran', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = 'drilled';
/** The opponent in someone's first game. */
export const FIRST_LEVEL: Level = 'recruit';
