import { mayLeaveBy } from '../../../kit/forces';
import { closeWith, areInContact } from '../../../kit/melee';
import { blockAt, frontOf, type Block } from '../../../space/block';
import { arcOf, type Arc } from '../../../space/contact';
import { costOfMove, inchesFor } from '../../../space/ground';
import { distance, poseOf, shifted, turnBetween, type Point, type Pose } from '../../../space/pose';
import { obstacleAt, sweep, type Obstacle, type Surroundings } from '../../../space/sweep';
import { hasFlanks } from '../rules/attacks';
import type { State, Unit } from '../rules/state';
import { has, paceOf } from '../rules/units';
import type { Course } from './courses';

/** A unit that may not end in melee stops this many inches short of an enemy. */
const STAND_OFF = 1;
/** The steps in which a unit edges along an enemy's front to find room. */
export const SHUFFLE = 0.5;

/**
 * A unit while the armies move, and the steps that it can take. It is its own block, changed in place, so that the
 * others always meet it where it has got to.
 */
export class Mover implements Block {
  x: number;
  y: number;
  facing: number;
  readonly width: number;
  readonly depth: number;
  readonly pace: number;
  around: Surroundings<Mover>;
  enemies: readonly Mover[] = [];
  /** Inches that the time gone by has earned it, less those spent. A pivot is made at once, and paid off by waiting. */
  credit = 0;
  /** Inches left of all its moves. */
  left: number;
  covered = 0;
  done: boolean;
  leftTable = false;
  /** Its poses in the present move. */
  path: Pose[] = [];
  private readonly origin: Point;
  private heading: number | null = null;

  constructor(
    readonly state: State,
    readonly unit: Unit,
    readonly course: Course | null,
  ) {
    ({ x: this.x, y: this.y, facing: this.facing, width: this.width, depth: this.depth } = unit);
    this.pace = paceOf(state, unit);
    this.left = this.pace * (course?.moves ?? 0);
    this.done = course === null;
    this.origin = frontOf(unit);
    this.around = { table: state.table, footing: 'any', pieces: [], solid: [] };
  }

  get mayEngage(): boolean {
    return this.course !== null && (this.course.kind === 'engage' || this.course.mayEngage);
  }

  isEnemy(other: Mover): boolean {
    return other.unit.side !== this.unit.side;
  }

  touchesEnemy(block: Block = this): boolean {
    return this.enemies.some((enemy) => areInContact(block, enemy));
  }

  /** Whether it could stand there without being in melee. */
  fits(pose: Pose): boolean {
    const block = blockAt(this, pose);
    return !obstacleAt(this.around, block) && !this.touchesEnemy(block);
  }

  /** Steps along one heading run together in the path. */
  stepTo(pose: Pose, heading: number | null = null): void {
    if (heading !== null && heading === this.heading) this.path.pop();
    this.path.push(pose);
    this.heading = heading;
    this.covered += distance(this, pose);
    ({ x: this.x, y: this.y, facing: this.facing } = pose);
  }

  spend(inches: number): void {
    this.credit -= inches;
    this.left -= inches;
  }

  /** What its front corner travels, up to half a move. Single models turn for nothing. */
  costOfPivot(from: number, to: number): number {
    if (!hasFlanks(this.unit)) return 0;
    return Math.min(this.pace / 2, (Math.abs(turnBetween(from, to)) * Math.PI * this.width) / 360);
  }

  pivot(facing: number, cost: number = this.costOfPivot(this.facing, facing)): boolean {
    if (facing === this.facing) return true;
    const pose = poseOf({ x: this.x, y: this.y, facing });
    if (cost > this.left + 1e-6 || !this.fits(pose)) return false;
    this.spend(cost);
    this.stepTo(pose);
    return true;
  }

  /** Goes as far as its credit allows, at `rate` inches of it to the inch. Says what stopped it short, if anything. */
  advance(heading: number, most: number, rate: number = 1): Obstacle<Mover> | null {
    const budget = Math.min(this.credit, this.left) / rate;
    if (budget < 0.02) return null;
    const { table } = this.state;
    const slowed = !has(this.unit, 'spirit') && table.terrain.length > 0;
    const reach = Math.min(most, slowed ? inchesFor(table, this, heading, budget) : budget);
    const margin = this.mayEngage ? 0.02 : STAND_OFF;
    const swept = sweep(this.around, this, heading, reach + margin);
    const enemy = swept.obstacle?.kind === 'piece' && this.isEnemy(swept.obstacle.piece);
    const room = enemy && !this.mayEngage ? swept.inches - STAND_OFF : swept.inches;
    const inches = Math.min(reach, room);
    if (inches >= 0.02) {
      const to = shifted(this, heading, inches);
      const grazed = obstacleAt(this.around, blockAt(this, to));
      if (grazed) return grazed;
      // What is paid for is the rounded step, so that a move's ticks add up to the whole of it.
      const gone = distance(this, to);
      this.spend(rate * (slowed ? costOfMove(table, this, heading, gone) : gone));
      this.stepTo(to, heading);
    }
    const obstacle = room <= reach + 0.02 ? swept.obstacle : null;
    if (obstacle?.kind === 'edge' && mayLeaveBy(this.state, this.unit, obstacle.edge))
      this.leftTable = this.done = true;
    return obstacle;
  }

  /** The arc of the enemy in which it began its move. */
  arcOn(enemy: Mover): Arc {
    return arcOf(enemy, this.origin);
  }

  /** Whether it would have room to square up to an enemy, were it to strike him from that pose. */
  hasRoomAgainst(enemy: Mover, pose: Pose): boolean {
    const block = blockAt(this, pose);
    const arcs = new Set([this.arcOn(enemy), arcOf(enemy, frontOf(block))]);
    return [...arcs].some((arc) => closeWith(this.around, block, enemy, arc, SHUFFLE));
  }

  private squareTo(enemy: Mover, arc: Arc): boolean {
    const pose = closeWith(this.around, this, enemy, arc, SHUFFLE);
    if (pose) this.stepTo(pose);
    return pose !== null;
  }

  /** Squares up to an enemy that it has run into. Where it has no room, an enemy on the move squares up to it. */
  meet(enemy: Mover): boolean {
    const [began, struck] = [this.arcOn(enemy), arcOf(enemy, frontOf(this))];
    return (
      this.squareTo(enemy, began) ||
      (struck !== began && this.squareTo(enemy, struck)) ||
      (!enemy.done && !enemy.touchesEnemy() && enemy.squareTo(this, 'front'))
    );
  }
}
