import type { Roll } from '../../../core/dice/roll';
import { unitOf } from '../../../kit/forces';
import { blockAt } from '../../../space/block';
import { pointFrom, poseOf, type Pose } from '../../../space/pose';
import { obstacleAt } from '../../../space/sweep';
import type { Event, Harm } from './events';
import type { Recorder } from './evolve';
import type { State, Unit } from './state';
import { heroWith, surroundingsOf } from './units';

/** In the middle of its front rank, or failing that as near behind it as there is room. */
function standIn(state: State, hero: Unit, regiment: Unit): Pose | undefined {
  const around = surroundingsOf(state, hero);
  const front = (regiment.depth - hero.depth) / 2;
  return [0, 1, 2, 3, 4]
    .flatMap((back) => [0, 1, -1, 2, -2].map((right) => pointFrom(regiment, front - back, right)))
    .map((at) => poseOf({ ...at, facing: regiment.facing }))
    .find((pose) => !obstacleAt(around, blockAt(hero, pose)));
}

/** A regiment's hero is left standing where it fell, but flees the table with it. */
export function loseUnit(
  account: Recorder,
  id: string,
  cause: Extract<Event, { type: 'unitLost' }>['cause'],
  by: string[],
): void {
  const unit = unitOf(account.state, id);
  const hero = heroWith(account.state, unit);
  const victors = by.filter((other) => unitOf(account.state, other).side !== unit.side);
  account.record({ type: 'unitLost', unit: id, cause, by: victors });
  if (!hero) return;
  const to = cause !== 'fled' && unit.status === 'fighting' && standIn(account.state, hero, unit);
  if (to) account.record({ type: 'heroDetached', unit: hero.id, to, stranded: true });
  else loseUnit(account, hero.id, cause, by);
}

export function wound(
  account: Recorder,
  id: string,
  dealt: number,
  cause: Harm,
  by: string[],
  roll?: Roll,
): void {
  const { vigor } = unitOf(account.state, id);
  const damage = Math.min(dealt, vigor);
  if (damage <= 0) return;
  account.record({ type: 'damageTaken', unit: id, damage, cause, ...(roll && { roll }) });
  if (damage === vigor) loseUnit(account, id, 'destroyed', by);
}
