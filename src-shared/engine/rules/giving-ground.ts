// Retreats, withdrawals and the following up of them.
import { lineOfRetreat, pressOn } from '../../kit/bodies/body';
import { campOf, nearestEnemy, unitOf } from '../../kit/forces';
import type { MovementRules } from '../../kit/march/steps';
import { foesOf, isInMelee } from '../../kit/melee';
import { blockAt } from '../../space/block';
import { contactOf } from '../../space/contact';
import { distance, roundFacing, roundInches, towards, type Point } from '../../space/pose';
import { forcedMove, turnedIfRoom } from '../../space/sweep';
import { facingFrom } from '../../space/terrain';
import type { Recorder } from './evolve';
import { lossForFallingShort, takeLosses } from './losses';
import { marchingIn } from './marching';
import { situation, type Referee } from './referee';
import { withdrawalOf } from './room';
import type { Effect, State, Task, TaskOf, Unit } from './state';

/** A move this much short is so only by rounding. */
const DUST = 0.02;

/** With no enemy in the matter, it retreats from the nearest, or else towards its own edge. */
function dangerTo(state: State, unit: Unit): Point {
  const nearest = nearestEnemy(state, unit);
  return nearest ?? towards(unit, facingFrom(campOf(state, unit.side).edge), 3);
}

/** The victors go straight ahead, unless another enemy still holds them, and no further than the loser went unless they catch it. */
export function followUp(
  referee: Referee,
  recorder: Recorder,
  { unit, victors, gone }: TaskOf<'followUp'>,
): void {
  const [way, furthest] = [marchingIn(referee)?.way, referee.game.retreat.followUp];
  if (!way || !furthest) return;
  for (const id of victors) {
    const { state } = recorder;
    const now = situation(referee.conditionOf(unitOf(state, id)), null, 0, 0, state.turn);
    const within = Math.max(0, furthest.value(now));
    pressOn(way, recorder, id, Math.min(within, gone), 'followed', { id: unit, within });
  }
}

function marchBack(
  referee: Referee,
  way: MovementRules<State>,
  recorder: Recorder,
  unit: Unit,
  { retreats: wanted, turns, veers = 0, collides }: Effect,
): Task[] {
  const { state } = recorder;
  const [foes, around] = [foesOf(state, unit), way.surroundingsOf(state, unit)];
  const from = foes.map(({ id }) => id);
  const heading = roundFacing(lineOfRetreat(state, unit) + veers);
  const { to: end, inches, obstacle } = forcedMove(around, unit, heading, wanted);
  const to = turnedIfRoom(around, blockAt(unit, end), turns ? heading : roundFacing(heading + 180));
  const short = wanted - inches > DUST ? roundInches(wanted - inches) : 0;
  recorder.record({ type: 'unitRetreated', unit: unit.id, to, wanted, short, ...(turns && { fled: from }) });
  const victors = foes.filter((foe) => contactOf(foe, unit)).map(({ id }) => id);
  const pursuit = { kind: 'followUp', unit: unit.id, victors, gone: distance(unit, to) } as const;
  if (collides !== undefined && obstacle?.kind === 'piece')
    return [
      {
        kind: 'deed',
        deed: { unit: unit.id, action: collides, target: obstacle.piece.id, cause: 'collision' },
      },
      pursuit,
    ];
  const isGone = short > 0 && obstacle?.kind === 'edge' && referee.game.retreat.routsAtEdge;
  const loss = isGone ? unit.strength : lossForFallingShort(referee, unit, short);
  takeLosses(recorder, unit.id, loss, from, { routs: isGone, blocked: true });
  followUp(referee, recorder, pursuit);
  return [];
}

/** Gives what has to wait: an attack on whom it has run into, and the follow-up after that. */
export function retreat(
  referee: Referee,
  recorder: Recorder,
  id: string,
  effect: Effect,
  enemy: Unit | null,
): Task[] {
  const { state } = recorder;
  const [unit, way, wanted] = [unitOf(state, id), marchingIn(referee)?.way, effect.retreats];
  if (way) return marchBack(referee, way, recorder, unit, effect);
  const { to, short } = referee
    .groundOf(state.table)
    .retreat(referee.moverOf(state, unit), enemy ?? dangerTo(state, unit), wanted);
  recorder.record({ type: 'unitRetreated', unit: id, to: { ...to, facing: unit.facing }, wanted, short });
  takeLosses(recorder, id, lossForFallingShort(referee, unit, short), enemy ? [enemy.id] : []);
  return [];
}

/** One that cannot get clear stays, and comes to no harm. Those who are left with nobody to charge have not charged. */
export function withdraw(referee: Referee, recorder: Recorder, id: string, length: number): void {
  const { state } = recorder;
  const unit = unitOf(state, id);
  const to = withdrawalOf(referee, state, unit, length);
  if (!to) return;
  recorder.record({ type: 'unitDriven', unit: id, to, drive: 'withdrew' });
  for (const foe of foesOf(state, unit))
    if (foe.turn.charged && !isInMelee(recorder.state, foe))
      recorder.record({ type: 'chargeBalked', unit: foe.id });
}
