import type { Refusal } from '../../core/refusal';
import { refuse } from '../../core/rules/rules';
import { listed } from '../../core/words';
import type { TableUnit } from '../../kit/forces';
import type { Obstacle } from '../../space/sweep';
import type { Troop, WrittenGame } from '../file/game';

export function blockedBy(obstacle: Obstacle<TableUnit>, unit: TableUnit): { refusal: Refusal } {
  if (obstacle.kind === 'edge') return refuse('off-table', 'A unit may not leave the table there.', 'ground');
  if (obstacle.kind === 'piece')
    return refuse('blocked', `There is no room: ${obstacle.piece.name} would be in the way.`, 'ground');
  return refuse('impassable', `That ground is closed to ${unit.name}.`, 'terrain');
}

/** The same, but it says what ground is closed to these troops. */
export function blockedIn(
  { terrain, wording }: WrittenGame,
  troop: Troop,
  obstacle: Obstacle<TableUnit>,
  unit: TableUnit,
): { refusal: Refusal } {
  if (obstacle.kind !== 'ground') return blockedBy(obstacle, unit);
  const closed = terrain.filter(
    ({ move, closedTo }) => move === 'closed' || closedTo.some((tag) => troop.tags.includes(tag)),
  );
  const slow = terrain.filter(({ move }) => move === 'double');
  if (slow.length > 0 && slow.every((rule) => closed.includes(rule)))
    return refuse(
      'impassable',
      `${troop.name} ${wording.plural ? 'keep' : 'must keep'} to open ground.`,
      'terrain',
    );
  const names = closed.map(({ name }) => `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`);
  return refuse('impassable', `${unit.name} cannot enter ${listed(names, 'or')}.`, 'terrain');
}

export function tooFar(unit: TableUnit, allowance: string): { refusal: Refusal } {
  return refuse('too-far', `${unit.name} cannot get there with a move of ${allowance}.`, 'ground');
}
