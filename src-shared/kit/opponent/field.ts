// The two armies as one commander sees them, from behind the middle of his own.
import type { SideId } from '../../core/side';
import { total } from '../../core/totals';
import {
  bearing,
  clamp,
  distance,
  pointFrom,
  pointOf,
  seenFrom,
  turnBetween,
  type Point,
  type Pose,
} from '../../space/pose';
import type { Area } from '../../space/polygon';
import { facingFrom } from '../../space/terrain';
import { campOf, enemiesOf, opponentOf, unitsOf, type TableState } from '../forces';
import { verdictOf, type Place } from '../victory';
import type { Strengths, UnitIn } from './estimates';

export function middleOf(points: readonly Point[]): Point {
  const count = Math.max(1, points.length);
  return { x: total(points, ({ x }) => x) / count, y: total(points, ({ y }) => y) / count };
}

export function pointsAcross({ x, y, width, depth }: Area): Point[] {
  return [0.3, 0.5, 0.7].map((share) => ({ x: x + width * share, y: y + depth / 2 }));
}

/** Whether the battle turns on this hero's staying alive. */
export function isPrize(
  state: TableState,
  { hero, side }: { hero: { id: string } | null; side: SideId },
): boolean {
  return (
    hero !== null &&
    state.victory.some(
      (term) =>
        (term.kind === 'kill' || term.kind === 'protect') &&
        (term.kind === 'protect') === (term.side === side) &&
        (term.hero ?? hero.id) === hero.id,
    )
  );
}

/** Whether the terms reward a side for lasting, or for stopping the other. */
export function isDefender({ victory }: TableState, side: SideId): boolean {
  return victory.some((term) =>
    term.kind === 'leave'
      ? term.side !== side
      : (term.kind === 'survive' || term.kind === 'protect') && term.side === side,
  );
}

/** Whether the side wins by marching off the table. */
export function mustGetAway({ victory }: TableState, side: SideId): boolean {
  return victory.some((term) => term.kind === 'leave' && term.side === side);
}

/** Nothing is sent nearer than this to the table's edge. */
const MARGIN = 2;

export class Field<S extends TableState> {
  readonly own: UnitIn<S>[];
  /** Where the enemy's units are, or his zone while none is in sight. */
  readonly foes: Point[];
  readonly frame: Pose;
  /** The places that score, the dearest first. */
  readonly places: Place[];
  /** The inches between the armies' nearest units, and those that most of its own make in a turn. */
  readonly gap: number;
  readonly pace: number;
  /** The shares of their strength that it and the enemy have lost. */
  readonly lost: number;
  readonly slain: number;
  /** It would win if the battle ended now. */
  readonly isAhead: boolean;

  constructor(
    readonly strengths: Strengths<S>,
    readonly state: S,
    readonly side: SideId,
  ) {
    this.own = unitsOf<UnitIn<S>>(state, side);
    const seen = enemiesOf(state, side);
    this.foes = seen.length > 0 ? seen : pointsAcross(campOf(state, opponentOf(state, side)).zone);

    const middle = middleOf(this.own);
    const [forward, toEnemy] = [facingFrom(campOf(state, side).edge), bearing(middle, middleOf(this.foes))];
    this.frame = { ...middle, facing: Math.abs(turnBetween(forward, toEnemy)) < 50 ? forward : toEnemy };
    this.places = state.victory
      .filter((term): term is Place => term.kind === 'hold' && term.points > 0)
      .sort((a, b) => b.points - a.points);

    this.gap = Math.min(999, ...this.own.map((unit) => this.gapFrom(unit)));
    const paces = this.own.map((unit) => this.paceOf(unit)).sort((a, b) => a - b);
    this.pace = paces[Math.floor((paces.length - 1) / 2)] ?? 1;

    const standings = strengths.standings(state);
    const [ours, theirs] = standings[0].side === side ? standings : [standings[1], standings[0]];
    this.lost = ours.lost / Math.max(1, ours.strength);
    this.slain = theirs.lost / Math.max(1, theirs.strength);
    this.isAhead = verdictOf(state.victory, standings, true)?.winner === side;
  }

  paceOf(unit: UnitIn<S>): number {
    return Math.max(1, this.strengths.paceOf(this.state, unit));
  }

  shoots(unit: UnitIn<S>): boolean {
    return this.strengths.standOff(this.state, unit) > 0;
  }

  obeys(unit: UnitIn<S>): boolean {
    return this.strengths.obeys?.(this.state, unit) ?? true;
  }

  gapFrom(point: Point): number {
    return Math.min(...this.foes.map((foe) => distance(point, foe)));
  }

  /** Inches to the right of the army's middle. */
  across(point: Point): number {
    return seenFrom(this.frame, point).right;
  }

  ahead(point: Point): number {
    return seenFrom(this.frame, point).ahead;
  }

  /** The point so placed, or the nearest that is well on the table. */
  at(ahead: number, across: number): Point {
    const [{ x, y }, { width, depth }] = [pointFrom(this.frame, ahead, across), this.state.table];
    return pointOf({ x: clamp(x, MARGIN, width - MARGIN), y: clamp(y, MARGIN, depth - MARGIN) });
  }

  /** The enemy at one end of his line: 1 is on this army's right. */
  endOfEnemy(wing: number): Point {
    return this.foes.reduce((end, foe) => (wing * this.across(foe) > wing * this.across(end) ? foe : end));
  }

  /** The turns that are left over once the unit has marched to a place. */
  turnsToSpare(unit: UnitIn<S>, place: Place): number {
    const march = Math.max(0, distance(unit, place.at) - place.radius) / this.paceOf(unit);
    return this.state.turnLimit - this.state.turn - march;
  }
}
