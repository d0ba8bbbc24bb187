import type { Dice } from '../core/dice/dice';
import type { Roll } from '../core/dice/roll';
import type { SideId } from '../core/side';
import { sidesOf, type TableState } from './forces';

/** Each side rolls the named test, and the higher wins. A tie has no winner, and is to be rolled again. */
export function rollOff(
  state: Pick<TableState, 'camps'>,
  name: string,
  dice: Dice,
): { rolls: Roll[]; winner: SideId | null } {
  const rolls = sidesOf(state).map((side) => dice.roll({ name, side, roller: null }));
  const highest = Math.max(...rolls.map((roll) => roll.total));
  const [winner, level] = rolls.filter((roll) => roll.total === highest);
  return { rolls, winner: level ? null : (winner?.side ?? null) };
}
