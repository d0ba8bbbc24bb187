import { ancients } from '@shared/games/ancients';
import { tableKit } from './table';

export { advance, ground, pivot, unit } from './table';

const kit = tableKit(ancients, { quality: 'regular' });
export const { DEFAULTS, south, north, act, move, run } = kit;

/** These units on a table, in turn 1, with south to move first unless another phase is given. */
export function table(units, { phase = 'movement', ...scene } = {}) {
  const waiting = { movement: ['south', 'north'], initiative: ['south'] }[phase] ?? [];
  return { ...kit.start(units, scene), turn: 1, phase, first: 'south', waiting };
}

export const fight = (state, faces) => run({ ...state, phase: 'melee', first: 'south', waiting: [] }, faces);
