import { marchingIn } from '@shared/engine/rules/marching';
import { meleesIn } from '@shared/engine/rules/melee';
import { ancients as document } from '@shared/games/ancients';
import { tableKit } from './table';

export { advance, altered, ground, pivot, unit } from './table';

export const ancients = document.load();
export const { referee } = ancients;
export const MOVEMENT_RULES = marchingIn(referee).way;

const kit = tableKit(ancients, { quality: 'regular' });
export const { DEFAULTS, south, north, act, answer, move, run } = kit;

export const MOVING = { phase: 'battle', stage: 1, first: 'south', playing: 'south', waiting: [] };

/** These units on a table, in turn 1, with south to move first, or else to choose who does. */
export function table(units, { phase = 'movement', ...scene } = {}) {
  const now = phase === 'initiative' ? { phase, waiting: ['south'] } : MOVING;
  return { ...kit.start(units, scene), turn: 1, ...now };
}

export const fight = (state, faces) =>
  run({ ...state, ...MOVING, stage: 2, playing: null, tasks: meleesIn(referee, state) }, faces);
