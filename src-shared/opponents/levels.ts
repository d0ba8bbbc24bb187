import { z } from 'zod';
import { HUMAN } from '../core/match/record';
import type { Player } from '../core/play';
import { Refused } from '../core/refusal';
import { listed } from '../core/words';

export const LEVELS = ['random', 'drilled'] as const;
export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = 'drilled';

/** Who plays a side. */
export const playerSchema = z.enum([HUMAN, ...LEVELS]);

const PLAYERS: Record<Level, Player> = {
  random: (rules, view, side, dice) => dice.pick(rules.candidates(view, side)),
  drilled: (rules, view, side, dice) => rules.drilled(view, side, dice),
};

export function levelNamed(name: string): Level {
  const level = LEVELS.find((known) => known === name.trim().toLowerCase());
  if (level) return level;
  throw new Refused(
    'unknown-level',
    `There is no computer player "${name}". Choose ${listed(LEVELS, 'or')}.`,
  );
}

export function playerAt(level: string): Player {
  return PLAYERS[levelNamed(level)];
}
