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
  recorder: Recorder,
  id: string,
  cause: Extract<Event, { type: 'unitLost' }>['cause'],
  by: string[],
): void {
  const unit = unitOf(recorder.state, id);
  const hero = heroWith(recorder.state, unit);
  const victors = by.filter((other) => unitOf(recorder.state, other).side !== unit.side);
  recorder.record({ type: 'unitLost', unit: id, cause, by: victors });
  if (!hero) return;
  const to = cause !== 'fled' && unit.status === 'fighting' && standIn(recorder.state, hero, unit);
  if (to) recorder.record({ type: 'heroDetached', unit: hero.id, to, stranded: true });
  else loseUnit(recorder, hero.id, cause, by);
}

export function wound(
  recorder: Recorder,
  id: string,
  dealt: number,
  cause: Harm,
  by: string[],
  roll?: Roll,
): void {
  const { vigor } = unitOf(recorder.state, id);
  const damage = Math.min(dealt, vigor);
  if (damage <= 0) return;
  recorder.record({ type: 'damageTaken', unit: id, damage, cause, ...(roll && { roll }) });
  if (damage === vigor) loseUnit(recorder, id, 'destroyed', by);
}
