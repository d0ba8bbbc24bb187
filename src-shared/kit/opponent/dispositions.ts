// Drawing an army up: for its plan, and then for the ground and the enemy opposite.
import type { BattlePlan } from '../../core/rules/battle-plan';
import type { PlanPart } from '../../core/rules/computer-play';
import type { Game } from '../../core/rules/rules';
import type { SideId } from '../../core/side';
import { best, total } from '../../core/totals';
import { distance, pointFrom, poseOf, seenFrom, type Point } from '../../space/pose';
import { facingFrom, goingAt, heightAt } from '../../space/terrain';
import { deployed, withPlaced, type Placement } from '../deployment';
import { campOf, enemiesOf, unitOf, unitsOf, type TableState } from '../forces';
import { lineOf, redeployed, withinZone } from '../line';
import type { Strengths, UnitIn } from './estimates';
import { Field, isDefender, middleOf } from './field';
import { prospectsOf } from './prospects';
import { taskOf } from './tasks';

/** Changes are tried one at a time, and one for which there is no room is left out. */
class Rehearsal<S extends TableState> {
  constructor(
    private readonly field: Field<S>,
    public state: S,
  ) {}

  /** Carries the units by so many inches, or as far as their zone allows. */
  shift(ids: readonly string[], ahead: number, across: number): boolean {
    const { state, field } = this;
    const line = lineOf(ids.map((id) => unitOf<UnitIn<S>>(state, id)));
    if (!line) return false;
    const poses = line.map((unit) =>
      poseOf({
        ...pointFrom({ x: unit.x, y: unit.y, facing: field.frame.facing }, ahead, across),
        facing: unit.facing,
      }),
    );
    const made = deployed(field.strengths.drill, state, field.side, withinZone(state, line, poses));
    if ('events' in made) this.state = withPlaced(state, made.events[0]?.placements ?? []);
    return 'events' in made;
  }
}

/** How far the whole army stands to one side, to face what it is making for. */
function shiftFor<S extends TableState>(field: Field<S>, { kind, wing, tasks }: BattlePlan): number {
  const goals: Point[] = tasks.flatMap(({ role, to }) =>
    to && (role === 'post' || role === 'seize') ? [to] : [],
  );
  if (kind === 'refuse') return wing * (field.own[0]?.width ?? 0);
  return goals.length > 0 ? field.across(middleOf(goals)) : 0;
}

/** The changes to the ready line that the plan asks for. A defender stays where he has been put. */
export function drawnUpFor<S extends TableState>(
  strengths: Strengths<S>,
  view: S,
  side: SideId,
  plan: BattlePlan,
): Placement[] {
  if (isDefender(view, side)) return [];
  const field = new Field(strengths, view, side);
  const rehearsal = new Rehearsal(field, view);
  const shift = shiftFor(field, plan);
  const all = field.own.map(({ id }) => id);
  if (Math.abs(shift) > 1 && !rehearsal.shift(all, 0, shift)) rehearsal.shift(all, 0, shift / 2);

  const outermostFirst = field.own.toSorted((a, b) => Math.abs(field.across(b)) - Math.abs(field.across(a)));
  for (const unit of outermostFirst) {
    const [{ role }, across] = [taskOf(plan, unit), field.across(unit)];
    const back = -1.5 * unit.depth;
    if (role === 'wing') rehearsal.shift([unit.id], 0, Math.sign(across) * unit.width);
    else if (role === 'refused') rehearsal.shift([unit.id], back, 0);
    else if (
      role === 'reserve' &&
      [0.5, 0.25, 0].some((inwards) => rehearsal.shift([unit.id], back, -inwards * across))
    ) {
      // The line closes up over its place.
      const outside = field.own.filter((it) => Math.sign(across) * (field.across(it) - across) > 0);
      const inner = outside.filter((it) => taskOf(plan, it).role !== 'wing').map(({ id }) => id);
      rehearsal.shift(inner, 0, -Math.sign(across) * unit.width);
    }
  }
  return field.own.flatMap((was) => {
    const now = unitOf(rehearsal.state, was.id);
    return distance(was, now) > 0 ? [{ unit: was.id, to: poseOf(now) }] : [];
  });
}

const SHIFTS = [-3, 3];
/** Troops of this station or more belong on a wing, and change places only with their like. */
const WING = 3;
/** The inches ahead at which the going is looked at. */
const LANE = [3, 6, 9, 12];

/** How well an army is drawn up: against those opposite, for the ground, in one line, and near the places to hold. */
export function worthOfDispositions<S extends TableState>(
  strengths: Strengths<S>,
  state: S,
  side: SideId,
): number {
  const [units, enemies] = [unitsOf<UnitIn<S>>(state, side), enemiesOf<UnitIn<S>>(state, side)];
  const forward = { x: 0, y: 0, facing: facingFrom(campOf(state, side).edge) };
  const across = (unit: Point): number => seenFrom(forward, unit).right;
  const worth = total(units, (unit) => {
    const shoots = strengths.standOff(state, unit) > 0;
    const opposite = best(enemies, (enemy) => -Math.abs(across(enemy) - across(unit)));
    const going = LANE.map((ahead) => goingAt(state.table, pointFrom(unit, unit.depth / 2 + ahead, 0)));
    const trouble =
      total(going, (it) => ({ open: 0, difficult: shoots ? 0.3 : 1, impassable: 2 })[it]) / LANE.length;
    const overlooks = shoots && heightAt(state.table, unit) > 0;
    const adrift = opposite ? Math.max(0, Math.abs(across(opposite) - across(unit)) - unit.width) / 10 : 0;
    const neighbour = Math.min(
      20,
      ...units.filter((other) => other !== unit).map((other) => distance(unit, other) - other.width),
    );
    const matchUp = opposite
      ? strengths.blows(state, unit, opposite, 'front', false) -
        strengths.blows(state, opposite, unit, 'front', false)
      : 0;
    const fight = (0.35 * matchUp) / strengths.round;
    return fight - 0.6 * trouble + (overlooks ? 0.4 : 0) - adrift - Math.max(0, neighbour - 3) / 30;
  });
  const astray = total(state.victory, (term) =>
    term.kind === 'hold' ? Math.min(...units.map((unit) => distance(unit, term.at))) / 10 : 0,
  );
  return strengths.round * (worth - astray);
}

/** The changes worth trying that leave the plan as it is: two units of one role changing places, and the line shifted. */
export function deploymentParts<G extends Game, S extends TableState>(
  { drill }: Strengths<S>,
  view: S,
  side: SideId,
  plan: BattlePlan,
): PlanPart<G>[] {
  const units = unitsOf<UnitIn<S>>(view, side);
  const line = lineOf(units);
  if (!line) return [];
  const partOf = (unit: UnitIn<S>): string => {
    const { role } = taskOf(plan, unit);
    return `${role === 'screen' ? 'line' : role} ${drill.distanceFromCentre(unit) >= WING}`;
  };
  const shifts = ['refuse', 'hold', 'race'].includes(plan.kind) ? [] : SHIFTS;
  const changes = (): Placement[][] => [
    ...shifts.map((right) => redeployed(view, line, pointFrom(line[0], 0, right), 0)),
    ...units.flatMap((unit, index) =>
      units
        .slice(index + 1)
        .filter((other) => partOf(other) === partOf(unit) && !taskOf(plan, unit).within)
        .map((other) => redeployed(view, [unit], other, 0)),
    ),
  ];
  const vary = (): G['action'][] =>
    changes()
      .filter((placements) => 'events' in deployed(drill, view, side, placements))
      .map((placements) => ({ type: 'deploy', side, placements }));
  return [{ vary, byEye: true }];
}

/** A side's rough chance of winning, before the first turn. */
export function chanceAsDrawnUp<S extends TableState>(
  strengths: Strengths<S>,
  state: S,
  side: SideId,
): number {
  const edge = worthOfDispositions(strengths, state, side);
  return prospectsOf(state, strengths.standings(state), side, edge, 2 * strengths.round);
}
