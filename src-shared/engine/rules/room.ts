// Whether a marching unit has the room to change its formation, or to withdraw.
import { refuse } from '../../core/rules/rules';
import { groundGiven, lineOfRetreat } from '../../kit/bodies/body';
import type { Placement } from '../../kit/deployment';
import type { Refusing } from '../../kit/march/steps';
import { areInContact, closeWith, foesOf } from '../../kit/melee';
import { onFrontEdgeOf } from '../../kit/umpire';
import { blockAt, frontOf } from '../../space/block';
import { arcOf } from '../../space/contact';
import { inchesFor } from '../../space/ground';
import type { Pose } from '../../space/pose';
import { obstacleAt } from '../../space/sweep';
import type { Situation } from '../file/formula';
import type { SelfRule } from '../file/game';
import { marchingIn } from './marching';
import type { Referee } from './referee';
import type { Event, State, Unit } from './state';

/** The steps by which a charger is shuffled along a new edge, in inches. */
const SHUFFLE = 0.5;

/** The unit in another formation, about the middle of its front edge, with any chargers squared up to it again. */
export function reformed(
  referee: Referee,
  state: State,
  unit: Unit,
  formation: string,
): Extract<Event, { type: 'formationChanged' }> | Refusing {
  const marching = marchingIn(referee);
  if (!marching?.formationsFor(referee.conditionOf(unit)).includes(formation))
    return refuse('no-such-formation', `${unit.name} cannot form ${formation}.`, 'formations');
  if (formation === unit.formation)
    return refuse('no-such-formation', `${unit.name}: ${formation} is its formation already.`, 'formations');
  const { way } = marching;
  const { width, depth } = marching.shapeOf({ ...unit, formation });
  const to = onFrontEdgeOf(unit, depth);
  const block = blockAt({ width, depth }, to);
  const [foes, around] = [foesOf(state, unit), way.surroundingsOf(state, unit)];
  const others = around.pieces.filter((other) => !foes.includes(other));
  const obstacle = obstacleAt({ ...around, pieces: others }, block);
  if (obstacle) return way.blockedBy(obstacle, unit);
  if (others.some((other) => other.side !== unit.side && areInContact(block, other)))
    return refuse('not-a-charge', 'Only a charge may end against an enemy.', 'charges');
  const chargers: Placement[] = [];
  const pieces = [...others, { ...unit, ...block }];
  for (const foe of foes) {
    const squared = closeWith(
      { ...way.surroundingsOf(state, foe), pieces },
      foe,
      block,
      arcOf(unit, frontOf(foe)),
      SHUFFLE,
    );
    if (!squared) return refuse('no-room', 'There is no room for the new formation.', 'formations');
    chargers.push({ unit: foe.id, to: squared });
    pieces.push({ ...foe, ...squared });
  }
  return { type: 'formationChanged', unit: unit.id, formation, to, width, depth, chargers };
}

/** Where a withdrawal would end, or null if it cannot get clear. */
export function withdrawalOf(referee: Referee, state: State, unit: Unit, length: number): Pose | null {
  const [way, { least, slowed }] = [marchingIn(referee)?.way, referee.game.retreat];
  if (!way) return null;
  const reach = slowed
    ? inchesFor(state.table, unit, lineOfRetreat(state, unit), length, way.surroundingsOf(state, unit).isSlow)
    : length;
  return groundGiven(way, state, unit, reach, least);
}

/** An action on itself is open only with room for any formation that it can give, and for a withdrawal that needs no roll. */
export function roomRefusal(
  referee: Referee,
  state: State,
  { rolls, results }: SelfRule,
  unit: Unit,
  now: Situation,
): Refusing | null {
  for (const { when, unit: effect } of referee.game.blocks ? results : []) {
    const change = effect?.forms && reformed(referee, state, unit, effect.forms);
    if (change && 'refusal' in change) return change;
    const length = rolls.length === 0 && when.value(now) ? (effect?.withdraws.value(now) ?? 0) : 0;
    if (length > 0 && !withdrawalOf(referee, state, unit, length))
      return refuse('no-room', `There is no room for ${unit.name} to withdraw.`, 'retreats');
  }
  return null;
}
