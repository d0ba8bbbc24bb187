import type { Refusal } from '../../core/refusal';
import { refuse } from '../../core/rule-set';
import { blockAt, frontOf, type Block } from '../../field/block';
import { arcOf, contactOf, type Arc } from '../../field/contact';
import { noRoom } from '../../field/deployment';
import { mayLeaveBy } from '../../field/forces';
import { closeWith, foesOf, frontsOf, isAtGrips, isInMelee } from '../../field/grips';
import { costOfMove } from '../../field/ground';
import { poseOf, roundInches, shifted, type Point, type Pose } from '../../field/pose';
import { obstacleAt, sweep, type Obstacle, type Surroundings } from '../../field/sweep';
import type { Step } from './actions';
import type { UnitMoved } from './events';
import type { Options } from './options';
import { surroundingsOf, type State, type Unit } from './state';
import { isFormed, isLight, isMounted, isPhalanx, moveOf } from './troops';

export type Refusing = { refusal: Refusal };

/** Distances are rounded, so a move may be this much over and still be within the rules. */
const GRACE = 0.015;

export function moveLeft({ options }: State, unit: Unit): number {
  return Math.max(0, roundInches(moveOf(unit.troop, options) - unit.turn.spent));
}

/** Half the move; all of it for a phalanx; and light troops have one for nothing. */
export function pivotCost({ troop }: Unit, pivotsMade: number, options: Options): number {
  if (isPhalanx(troop)) return moveOf(troop, options);
  return isLight(troop) && pivotsMade < options.freePivots ? 0 : moveOf(troop, options) * options.pivotCost;
}

export function chargeBarred(unit: Unit, enemy: Unit, arc: Arc): Refusing | null {
  if (isMounted(unit.troop) && enemy.troop.arm === 'elephant') {
    return refuse('horses-fear-elephants', 'Horses will not charge an elephant.', 'elephants');
  }
  if (!isFormed(unit.troop) && isFormed(enemy.troop) && arc === 'front') {
    return refuse('skirmishers-hang-back', 'Skirmishers never charge formed troops in front.', 'skirmishers');
  }
  return null;
}

export function blockedBy(obstacle: Obstacle<Unit>, unit: Unit): Refusing {
  return obstacle.kind === 'ground' && unit.troop.arm === 'chariots'
    ? refuse('open-ground-only', 'Chariots keep to open ground.', 'chariots')
    : noRoom(obstacle);
}

/** One unit's move, worked out step by step. Each step returns its refusal, if it has one. */
class March {
  readonly moved: UnitMoved;
  private readonly around: Surroundings<Unit>;
  private readonly allowance: number;

  constructor(
    private readonly state: State,
    private readonly unit: Unit,
  ) {
    const { spent, pivots } = unit.turn;
    const front = frontOf(unit);
    const origin: Point = unit.turn.origin ?? { x: roundInches(front.x), y: roundInches(front.y) };
    this.around = surroundingsOf(state, unit);
    this.allowance = moveOf(unit.troop, state.options);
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
    return step.kind === 'pivot' ? this.pivot(step.degrees) : this.advance(step.inches);
  }

  finish(): Refusing | null {
    const { charge, faced, leftTable } = this.moved;
    if (charge || faced !== null || leftTable) return null;
    const { block } = this;
    const obstacle = obstacleAt(this.around, block);
    if (obstacle) return blockedBy(obstacle, this.unit);
    const touching = this.around.pieces.some((it) => it.side !== this.unit.side && isAtGrips(block, it));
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
    const unpaid = this.pay(pivotCost(this.unit, this.moved.pivots++, this.state.options), 'A pivot');
    if (unpaid) return unpaid;
    const obstacle = obstacleAt({ ...this.around, pieces: this.around.solid }, blockAt(this.unit, turned));
    return obstacle ? blockedBy(obstacle, this.unit) : this.goTo(turned);
  }

  private advance(wanted: number): Refusing | null {
    if (wanted < 0.01) return refuse('no-move', 'That is too short to be a move.', 'movement');
    const { block, unit, state } = this;
    const swept = sweep(this.around, block, block.facing, wanted + GRACE);
    const { obstacle } = swept;
    const inches = Math.min(wanted, swept.inches);
    const enemy = obstacle?.kind === 'piece' && obstacle.piece.side !== unit.side ? obstacle.piece : null;
    const leaves = obstacle?.kind === 'edge' && mayLeaveBy(state, unit, obstacle.edge);
    if (obstacle && !enemy && !leaves && wanted > inches + GRACE) return blockedBy(obstacle, unit);

    const unpaid = this.pay(costOfMove(state.table, block, block.facing, inches), 'That advance');
    if (unpaid) return unpaid;
    this.goTo(shifted(block, block.facing, inches));
    this.moved.leftTable = leaves;
    return enemy ? this.charge(enemy) : null;
  }

  /** The edge attacked is that of the arc in which the charger began its move. */
  private charge(enemy: Unit): Refusing | null {
    const arc = arcOf(enemy, this.moved.origin);
    const barred = chargeBarred(this.unit, enemy, arc);
    if (barred) return barred;
    const squared = closeWith(this.around, this.block, enemy, arc);
    if (!squared) return refuse('no-room', `There is no room to square up to ${enemy.name}.`, 'charges');
    const block = blockAt(this.unit, squared);
    for (const other of this.around.pieces) {
      const met = other.side !== this.unit.side && other !== enemy ? contactOf(block, other) : null;
      const alsoBarred = met && chargeBarred(this.unit, other, met.arc);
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
export function march(state: State, unit: Unit, steps: readonly Step[]): UnitMoved | Refusing {
  const underWay = new March(state, unit);
  for (const step of steps) {
    const refused = underWay.take(step);
    if (refused) return refused;
  }
  return underWay.finish() ?? underWay.moved;
}
