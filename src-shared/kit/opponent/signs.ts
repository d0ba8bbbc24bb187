// What bodes well or ill in a position, just after a side has moved. It is the same for every game.
import type { BattlePlan } from '../../core/rules/battle-plan';
import type { SideId } from '../../core/side';
import { best } from '../../core/totals';
import { boxesOverlap, boxOf, frontOf, isBeyond, lineBox, nearestPoint, radiusOf } from '../../space/block';
import { arcOf, type Arc } from '../../space/contact';
import { bearing, distance, seenFrom, turnBetween } from '../../space/pose';
import { isFighting, type TableState, type TableUnit } from '../forces';
import { frontsOf, isInMelee, opponentInMelee } from '../melee';
import { chargeWorth, UNOPPOSED, type Approach, type Estimates, type Firing, type UnitIn } from './estimates';
import { isErrand, shortOf, taskOf } from './tasks';

export type Sign =
  /** In melee: the blows that it will take, and the cost of its own charge. */
  | 'struck'
  | 'toll'
  /** From the side that has just moved: what it will still do in this turn, and any more fire in the next. */
  | 'fired-on'
  | 'covered'
  /** From the other: its charges on a front and on a flank, its fire as it stands, and its fire after a move. */
  | 'threatened'
  | 'outflanked'
  | 'in-range'
  | 'within-a-move'
  /** From either: the fight that is coming with the nearest enemy, for less the further off it is. */
  | 'looming'
  /** Of the side that has moved: it has its side to the enemy, or it is behind with its task. */
  | 'askew'
  | 'idle';

/** Notes something that is bad for a unit, or with a negative amount good for it. `by` is the cause. */
export type Note = (sign: Sign, unit: TableUnit, amount: number, by?: TableUnit) => void;

/** An errand is so many times as pressing as any other task. */
const ERRAND = 3;
/** Harm to a unit on which the battle turns counts so many times over. */
const PRIZE = 3;

interface Found<S extends TableState> {
  target: UnitIn<S>;
  worth: number;
}

export class Survey<S extends TableState> {
  private readonly units: UnitIn<S>[];

  constructor(
    private readonly estimates: Estimates<S>,
    private readonly state: S,
    private readonly note: Note,
  ) {
    this.units = (state.units as UnitIn<S>[]).filter(isFighting);
  }

  /** The whole table; or with `only`, just what that one of the side's units can see for itself. */
  take(side: SideId, plan: BattlePlan, only?: string): void {
    const own = this.units.filter((unit) => (only === undefined ? unit.side === side : unit.id === only));
    const enemies = this.units.filter((unit) => unit.side !== side);
    const answers = this.estimates.answers?.(this.state, side) ?? 1;
    for (const unit of own) if (!this.isEngaged(unit)) this.noteFree(unit, enemies, plan);
    if (only === undefined || own.some((unit) => this.isEngaged(unit)))
      for (const unit of this.units) if (this.isEngaged(unit)) this.noteBlows(unit, only);
    for (const enemy of enemies) this.noteMenace(enemy, own, answers);
  }

  private isEngaged(unit: UnitIn<S>): boolean {
    return isInMelee(this.state, unit);
  }

  private stakeOf(unit: UnitIn<S>): number {
    return this.estimates.isPrize(this.state, unit) ? PRIZE : 1;
  }

  private approachOf(unit: UnitIn<S>): Approach {
    const [front] = this.estimates.hasCharged(unit) ? frontsOf<UnitIn<S>>(this.state, unit) : [];
    return (front && this.estimates.approach(this.state, unit, front.enemy, front.arc)) ?? UNOPPOSED;
  }

  private noteBlows(unit: UnitIn<S>, only: string | undefined): void {
    const { estimates, state, note } = this;
    const { enemy, arc = null } = opponentInMelee<UnitIn<S>>(state, unit) ?? {};
    if (!enemy || (only !== undefined && only !== unit.id && only !== enemy.id)) return;
    const own = this.approachOf(unit);
    const closes = Math.min(own.closes, this.approachOf(enemy).closes);
    const blows = estimates.blows(state, unit, enemy, arc, estimates.hasCharged(unit));
    note('struck', enemy, this.stakeOf(enemy) * closes * Math.min(estimates.strengthOf(enemy), blows), unit);
    note('toll', unit, own.toll, enemy);
  }

  private arcAgainst(unit: UnitIn<S>, target: UnitIn<S>): Arc {
    return this.estimates.allRound ? 'front' : arcOf(target, frontOf(unit));
  }

  /** Whether some unit that will not make way stands between the two. */
  private isBlocked(unit: UnitIn<S>, target: UnitIn<S>): boolean {
    const from = frontOf(unit);
    const [way, length] = [lineBox(from, nearestPoint(target, from)), distance(unit, target)];
    return this.units.some(
      (other) =>
        other !== target &&
        distance(unit, other) < length + radiusOf(other) &&
        boxesOverlap(way, boxOf(other)) &&
        (other.side !== unit.side || this.isEngaged(other)),
    );
  }

  private bestCharge(
    unit: UnitIn<S>,
    targets: UnitIn<S>[],
    reach: number,
    turning: number,
  ): Found<S> | undefined {
    const { estimates, state } = this;
    let found: Found<S> | undefined;
    for (const target of targets) {
      if (isBeyond(unit, target, reach)) continue;
      const { ahead, right } = seenFrom(unit, target);
      const isAhead = ahead > 0 && Math.abs(right) < (unit.width + target.width) / 2;
      if (estimates.gap(unit, target) > (isAhead ? reach : turning)) continue;
      const arc = this.arcAgainst(unit, target);
      const isTaken = this.isEngaged(target) && frontsOf<TableUnit>(state, target).length > 0;
      if (arc === 'front' && isTaken && !estimates.allRound) continue;
      const worth = chargeWorth(estimates, state, unit, target, arc);
      if (worth > (found?.worth ?? 0) && !this.isBlocked(unit, target)) found = { target, worth };
    }
    return found;
  }

  /** One that moves first is taken to find its line of fire. */
  private bestShot(unit: UnitIn<S>, targets: UnitIn<S>[], firing: Firing): Found<S> | undefined {
    const { estimates, state } = this;
    const range = estimates.rangeOf?.(state, unit) ?? Infinity;
    if (range <= 0) return undefined;
    const pace = firing === 'moving' ? estimates.paceOf(state, unit) : 0;
    const shots: Found<S>[] = [];
    for (const target of targets) {
      if (isBeyond(unit, target, range + pace) || this.isEngaged(target)) continue;
      const gap = estimates.gap(unit, target);
      const worth = estimates.fire(state, unit, target, Math.max(Math.min(gap, pace), gap - pace), firing);
      if (worth > 0) shots.push({ target, worth });
    }
    // Sight is the dearest thing to work out, so it is asked of the best first.
    if (shots.length > 1) shots.sort((a, b) => b.worth - a.worth);
    return shots.find(({ target }) => pace > 0 || estimates.sees(state, unit, target));
  }

  private noteFound(
    sign: Sign,
    by: UnitIn<S>,
    found: Found<S> | undefined,
    share: number = 1,
    less: number = 0,
  ): void {
    if (found && found.worth > less)
      this.note(sign, found.target, this.stakeOf(found.target) * share * (found.worth - less), by);
  }

  private noteLooming(unit: UnitIn<S>, nearest: UnitIn<S>): void {
    const { estimates, state } = this;
    const reach = estimates.reach(state, unit, false);
    if (reach === 0 || estimates.standOff(state, unit) > 0) return;
    const soon = 1 / (1 + (estimates.gap(unit, nearest) / (1.5 * reach)) ** 2);
    const worth = chargeWorth(estimates, state, unit, nearest, this.arcAgainst(unit, nearest));
    if (worth > -Infinity) this.note('looming', nearest, soon * worth, unit);
  }

  private noteMenace(enemy: UnitIn<S>, targets: UnitIn<S>[], answers: number): void {
    const { estimates, state } = this;
    const reach = estimates.reach(state, enemy, false);
    const range = estimates.rangeOf?.(state, enemy) ?? Infinity;
    const furthest = Math.max(reach, range > 0 ? range + estimates.paceOf(state, enemy) : 0);
    const nearest = this.nearestTo(enemy);
    const looms = nearest && targets.includes(nearest);
    if ((!looms && targets.every((target) => isBeyond(enemy, target, furthest))) || this.isEngaged(enemy))
      return;

    const charge = this.bestCharge(enemy, targets, reach, estimates.reach(state, enemy, true));
    const isFrontal = !charge || this.arcAgainst(enemy, charge.target) === 'front';
    this.noteFound(isFrontal ? 'threatened' : 'outflanked', enemy, charge, answers);
    const shot = this.bestShot(enemy, targets, 'halted');
    this.noteFound('in-range', enemy, shot);
    this.noteFound('within-a-move', enemy, this.bestShot(enemy, targets, 'moving'), 1, shot?.worth);
    if (looms) this.noteLooming(enemy, nearest);
  }

  private nearestTo(unit: UnitIn<S>): UnitIn<S> | undefined {
    return best(this.units, (other) => (other.side === unit.side ? -Infinity : -distance(unit, other)));
  }

  private noteFree(unit: UnitIn<S>, enemies: UnitIn<S>[], plan: BattlePlan): void {
    const { estimates, state, note } = this;
    const [task, pace] = [taskOf(plan, unit), Math.max(1, estimates.paceOf(state, unit))];
    const nearest = this.nearestTo(unit);
    const wanted = estimates.standOff(state, unit) || estimates.reach(state, unit, false);
    const isPlaced = task.to !== undefined && task.role !== 'strike';
    const isSeeking = !isPlaced && nearest && !estimates.isSpent(state, unit);
    const short = isSeeking ? Math.max(0, estimates.gap(unit, nearest) - wanted) : shortOf(task, unit);
    note('idle', unit, ((isErrand(task) ? ERRAND : 1) * estimates.round * short) / pace);
    if (!nearest) return;

    const shot = this.bestShot(unit, enemies, 'now');
    const lunge = estimates.reachNow?.(state, unit) ?? 0;
    this.noteFound('fired-on', unit, shot);
    if (lunge > 0) this.noteFound('fired-on', unit, this.bestCharge(unit, enemies, lunge, lunge));
    if (estimates.standOff(state, unit) > 0)
      this.noteFound('covered', unit, this.bestShot(unit, enemies, 'halted'), 1, shot?.worth);
    this.noteLooming(unit, nearest);
    const askew = estimates.allRound ? 0 : Math.abs(turnBetween(unit.facing, bearing(unit, nearest))) - 50;
    if (askew > 0) note('askew', unit, (estimates.round * askew) / 100, nearest);
  }
}
