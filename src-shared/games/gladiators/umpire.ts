import { refuse, type Decision } from '../../core/rules/rules';
import type { Bout, BoutEdit, BoutEvent } from './bout';
import { evolve } from './evolve';
import { enemyAt, fighterOf, isOnSand, isStanding, reversed, standingAt, stepsBetween } from './positions';
import { handOn } from './round';

/** Sets the fighters and the action points by hand. An action that was under way lapses. */
export function arrange(bout: Bout, { stations, points }: BoutEdit): Decision<BoutEvent> {
  const stranger = stations.find(({ id }) => !bout.fighters.some((fighter) => fighter.id === id));
  if (stranger) return refuse('no-such-fighter', `No fighter "${stranger.id}" is in this bout.`);
  const outsider = Object.keys(points).find((side) => !bout.sides.some(({ id }) => id === side));
  if (outsider !== undefined) return refuse('unknown-side', `No side "${outsider}" is in this bout.`);

  const arranged: BoutEvent = { type: 'arranged', stations, points };
  const after = evolve(bout, arranged);
  const turns: BoutEvent[] = [];
  for (const fighter of after.fighters) {
    if (!isOnSand(fighter.at))
      return refuse('off-the-sand', `${fighter.name} must be in the arena.`, 'arena');
    if (!isStanding(fighter)) continue;
    const friend = standingAt(after, fighter.at).find(
      ({ id, side }) => side === fighter.side && id !== fighter.id,
    );
    if (friend)
      return refuse('friend-there', `${fighter.name} and ${friend.name} cannot share a square.`, 'teams');
    const enemy = enemyAt(after, fighter);
    const was = enemyAt(bout, fighterOf(bout, fighter.id));
    if (enemy?.id === was?.id && (!enemy || stepsBetween(enemy.facing, reversed(fighter.facing)) === 0))
      continue;
    const facing = enemy && fighter.side !== after.sides[0]?.id ? reversed(enemy.facing) : fighter.facing;
    turns.push({ type: 'squaredUp', fighter: fighter.id, facing });
  }
  return { events: [arranged, ...turns, handOn(after, bout.acting ?? after.sides[0]?.id ?? '')] };
}
