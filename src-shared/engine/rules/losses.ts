// Taking strength from a unit, and giving the credit for it.
import { loseUnit } from '../../kit/bodies/body';
import { unitOf } from '../../kit/forces';
import { roundedDown } from '../file/formula';
import type { Recorder } from './evolve';
import { situation, type Referee } from './referee';
import type { LossCause, Unit } from './state';

/** Besides `by`, a unit that is lost is credited to all who have struck it in this phase's volley or melee. */
export function takeLosses(
  recorder: Recorder,
  id: string,
  loss: number,
  by: readonly string[],
  { routs = false, ...cause }: LossCause & { routs?: boolean } = {},
): void {
  const { strength, turn } = unitOf(recorder.state, id);
  const amount = Math.min(loss, strength);
  if (amount <= 0) return;
  const victors = [...new Set([...by, ...turn.struckBy])];
  if (!routs) recorder.record({ type: 'strengthLost', unit: id, amount, by: victors[0] ?? null, ...cause });
  if (amount === strength) loseUnit(recorder, id, routs ? 'routed' : 'destroyed', victors);
}

/** What it costs a unit that its retreat is blocked, with so far still to go. */
export function lossForFallingShort(referee: Referee, unit: Unit, short: number): number {
  const { blocked, loss } = referee.game.retreat;
  if (short <= 0 || blocked === 'stops') return 0;
  if (blocked === 'destroyed') return unit.strength;
  return loss
    ? Math.max(0, roundedDown(loss.value(situation(referee.conditionOf(unit), null, 0, 0, 0))))
    : Math.ceil(short);
}
