import { refuse } from '../../core/rules/rules';
import { blockAt, frontOf, type Block } from '../../space/block';
import { arcOf, contactOf } from '../../space/contact';
import { costOfMove } from '../../space/ground';
import { poseOf, roundInches, shifted, type Point, type Pose } from '../../space/pose';
import { obstacleAt, sweep, type Surroundings } from '../../space/sweep';
import { isFighting, mayLeaveBy, ownUnit } from '../forces';
import { closeWith, foesOf, frontsOf, areInContact, isInMelee } from '../melee';
import {
  allowanceOf,
  moveLeft,
  type MovementRules,
  type MarchState,
  type MoveAction,
  type Refusing,
  type Step,
  type UnitIn,
  type UnitMoved,
} from './steps';

/** Distances are rounded, so a move may be this much over and still be within the rules. */
const GRACE = 0.015;

/** One unit's move, worked out step by step. Each step returns its refusal, if it has one. */
class March<S extends MarchState> {
  readonly moved: UnitMoved;
  private readonly around: Surroundings<UnitIn<S>>;
  private readonly allowance: number;

  constructor(
    private readonly way: MovementRules<S>,
    private readonly state: S,
    private readonly unit: UnitIn<S>,
  ) {
    const { spent, pivots } = unit.turn;
    const front = frontOf(unit);
    const origin: Point = unit.turn.origin ?? { x: roundInches(front.x), y: roundInches(front.y) };
    this.around = way.surroundingsOf(state, unit);
    this.allowance = allowanceOf(way, state, unit);
    this.moved = {
      type: 'unitMoved',
      unit: unit.id,
      path: [],
      to: poseOf(unit),
      spent,
      pivots,
      origin,
      charge: null,
      faced: null,
      leftTable: false,
    };
  }

  take(step: Step): Refusing | null {
    const { charge, faced, leftTable, path } = this.moved;
    if (charge || faced !== null || leftTable) {
      return refuse('move-over', 'A move ends when the unit meets an enemy or leaves the table.', 'charges');
    }
    if (step.kind === 'face') return this.face(step.enemy);
    if (path.length === 0 && isInMelee(this.state, this.unit)) {
      return refuse('in-melee', 'A unit in melee cannot move away.', 'melee');
    }
    const barred = this.way.moveBarred?.(this.state, this.unit);
    if (barred) return barred;
    return step.kind === 'pivot' ? this.pivot(step.degrees) : this.advance(step.inches);
  }

  finish(): Refusing | null {
    const { charge, faced, leftTable } = this.moved;
    if (charge || faced !== null || leftTable) return null;
    const { block } = this;
    const obstacle = obstacleAt(this.around, block);
    if (obstacle) return this.way.blockedBy(obstacle, this.unit);
    const touching = this.around.pieces.some((it) => it.side !== this.unit.side && areInContact(block, it));
    return touching ? refuse('not-a-charge', 'Only a charge may end against an enemy.', 'charges') : null;
  }

  private get block(): Block {
    return blockAt(this.unit, this.moved.to);
  }

  private goTo(pose: Pose): null {
    this.moved.to = pose;
    this.moved.path.push(pose);
    return null;
  }

  private pay(cost: number, what: string): Refusing | null {
    const left = roundInches(this.allowance - this.moved.spent);
    if (cost > left + GRACE || (cost > 0 && left <= 0)) {
      const message = `${what} costs ${roundInches(cost)}", and the unit has ${left}" of its move left.`;
      return refuse('too-far', message, 'movement');
    }
    this.moved.spent = Math.min(this.allowance, roundInches(this.moved.spent + cost));
    return null;
  }

  private pivot(degrees: number): Refusing | null {
    const { to } = this.moved;
    const turned = poseOf({ ...to, facing: to.facing + degrees });
    if (turned.facing === to.facing) return refuse('no-move', 'A pivot must change its facing.', 'movement');
    const unpaid = this.pay(this.way.pivotCost(this.state, this.unit, this.moved.pivots++), 'A pivot');
    if (unpaid) return unpaid;
    const obstacle = obstacleAt({ ...this.around, pieces: this.around.solid }, blockAt(this.unit, turned));
    return obstacle ? this.way.blockedBy(obstacle, this.unit) : this.goTo(turned);
  }

  private advance(wanted: number): Refusing | null {
    if (wanted < 0.01) return refuse('no-move', 'That is too short to be a move.', 'movement');
    const { block, unit, state } = this;
    const swept = sweep(this.around, block, block.facing, wanted + GRACE);
    const { obstacle } = swept;
    const inches = Math.min(wanted, swept.inches);
    const enemy = obstacle?.kind === 'piece' && obstacle.piece.side !== unit.side ? obstacle.piece : null;
    const leaves = obstacle?.kind === 'edge' && mayLeaveBy(state, unit, obstacle.edge);
    if (obstacle && !enemy && !leaves && wanted > inches + GRACE) return this.way.blockedBy(obstacle, unit);

    const unpaid = this.pay(
      costOfMove(state.table, block, block.facing, inches, this.around.isSlow),
      'That advance',
    );
    if (unpaid) return unpaid;
    this.goTo(shifted(block, block.facing, inches));
    this.moved.leftTable = leaves;
    return enemy ? this.charge(enemy) : null;
  }

  /** The edge attacked is that of the arc in which the charger began its move. */
  private charge(enemy: UnitIn<S>): Refusing | null {
    const arc = arcOf(enemy, this.moved.origin);
    const barred = this.way.chargeBarred(this.unit, enemy, arc);
    if (barred) return barred;
    const squared = closeWith(this.around, this.block, enemy, arc);
    if (!squared) return refuse('no-room', `There is no room to square up to ${enemy.name}.`, 'charges');
    const block = blockAt(this.unit, squared);
    for (const other of this.around.pieces) {
      const met = other.side !== this.unit.side && other !== enemy ? contactOf(block, other) : null;
      const alsoBarred = met && this.way.chargeBarred(this.unit, other, met.arc);
      if (alsoBarred) return alsoBarred;
    }
    this.moved.charge = { enemy: enemy.id, arc };
    return this.goTo(squared);
  }

  private face(id: string): Refusing | null {
    const { state, unit } = this;
    const enemy = foesOf(state, unit).find((foe) => foe.id === id);
    if (!enemy || frontsOf(state, unit).length > 0) {
      const message = 'A unit turns to face only an enemy on its flank or rear, and only with none in front.';
      return refuse('cannot-face', message, 'flanks');
    }
    const squared = closeWith(this.around, unit, enemy, 'front');
    if (!squared) return refuse('no-room', `There is no room to turn and face ${enemy.name}.`, 'flanks');
    this.moved.faced = id;
    this.moved.spent = this.allowance;
    return this.goTo(squared);
  }
}

/** Where these steps take a unit, or the rule that forbids them. */
export function march<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
  steps: readonly Step[],
): UnitMoved | Refusing {
  const underWay = new March(way, state, unit);
  for (const step of steps) {
    const refused = underWay.take(step);
    if (refused) return refused;
  }
  return underWay.finish() ?? underWay.moved;
}

/** The moves of a side's orders, each made on the table as the one before leaves it. */
export function marchAll<S extends MarchState>(
  way: MovementRules<S>,
  from: S,
  { side, orders }: Omit<MoveAction, 'type'>,
): { events: UnitMoved[] } | Refusing {
  const events: UnitMoved[] = [];
  let state = from;
  for (const order of orders) {
    const unit = ownUnit(state, side, order.unit);
    if (!unit) return refuse('not-your-unit', 'Only your own units on the table can be moved.', 'movement');
    const moved = march(way, state, unit, order.steps);
    if ('refusal' in moved) return moved;
    events.push(moved);
    state = way.evolve(state, moved);
  }
  return { events };
}

/** Less of a move than this is not worth keeping a player waiting for. */
const LEAST_MOVE = 0.1;

/** The enemy on its flank or rear that a unit in melee is free to turn on. */
export function enemyToFace<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
): UnitIn<S> | undefined {
  return foesOf<UnitIn<S>>(state, unit).find(
    (foe) => !('refusal' in march(way, state, unit, [{ kind: 'face', enemy: foe.id }])),
  );
}

export function canStillMove<S extends MarchState>(
  way: MovementRules<S>,
  state: S,
  unit: UnitIn<S>,
): boolean {
  if (!isFighting(unit)) return false;
  if (isInMelee(state, unit)) return enemyToFace(way, state, unit) !== undefined;
  if (way.moveBarred?.(state, unit)) return false;
  return moveLeft(way, state, unit) >= LEAST_MOVE || way.pivotCost(state, unit, unit.turn.pivots) === 0;
}
