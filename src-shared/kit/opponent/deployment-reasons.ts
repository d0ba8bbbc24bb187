import type { Reason } from '../../core/rules/computer-play';
import { listed } from '../../core/words';
import { unitOf, type TableState } from '../forces';

export const READY: Reason = { text: 'Ready: no change would better this line.', routine: true };

export function redeploying(state: TableState, placements: readonly { unit: string }[]): Reason {
  const pieces = placements.map(({ unit }) => unit);
  const whom = pieces.length > 2 ? 'the line' : listed(pieces.map((id) => unitOf(state, id).name));
  return { text: `Redeploying ${whom}: it suits the ground, and the enemy opposite.`, pieces, routine: true };
}
