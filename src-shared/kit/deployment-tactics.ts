import type { PlanPart } from '../core/rules/computer-play';
import type { Game } from '../core/rules/rules';
import type { SideId } from '../core/side';
import type { Temperament } from '../core/temperament';
import { best, total } from '../core/totals';
import { distance, pointFrom, seenFrom } from '../space/pose';
import { facingFrom, goingAt, heightAt } from '../space/terrain';
import { deployed, type DeploymentRules, type Placement } from './deployment';
import { campOf, enemiesOf, unitsOf, type TableState } from './forces';
import { lineOf, redeployed } from './line';

type UnitIn<State extends TableState> = State['units'][number];

/** What a rule set knows about drawing up an army. */
export interface DeploymentTactics<State extends TableState> {
  drill: DeploymentRules<State>;
  /** What a unit stands to gain in a round against this enemy, less what it stands to lose. */
  matchUp(state: State, unit: UnitIn<State>, enemy: UnitIn<State>): number;
  /** What a round's fighting is usually worth, which sets the scale of the rest. */
  round: number;
  shoots(unit: UnitIn<State>): boolean;
  /** How much it minds bad going ahead of it, from 0 to 1. */
  clumsiness(unit: UnitIn<State>): number;
  /** Whether it is fit to be held back as the reserve. */
  isReserve(unit: UnitIn<State>): boolean;
}

const SHIFTS = [-3, 3];
/** Troops of this station or more belong on a wing, and change places only with their like. */
const WING = 3;
/** The inches ahead at which the going is looked at. */
const LANE = [3, 6, 9, 12];
/** A unit this far behind the front of the line is a reserve. */
const RESERVE_DEPTH = 3;

/** How well an army is drawn up: against those opposite, for the ground, in one line, near the places to hold, and with a reserve. */
export function worthOfDispositions<State extends TableState>(
  estimates: DeploymentTactics<State>,
  state: State,
  side: SideId,
  temperament: Temperament | undefined,
): number {
  const [units, enemies] = [unitsOf(state, side), enemiesOf(state, side)];
  const forward = { x: 0, y: 0, facing: facingFrom(campOf(state, side).edge) };
  const across = (unit: UnitIn<State>): number => seenFrom(forward, unit).right;
  const front = (unit: UnitIn<State>): number => seenFrom(forward, unit).ahead + unit.depth / 2;
  const foremost = Math.max(...units.map(front));
  const held = units.filter((unit) => foremost - front(unit) >= RESERVE_DEPTH - 0.1);
  const worth = total(units, (unit) => {
    const opposite = best(enemies, (enemy) => -Math.abs(across(enemy) - across(unit)));
    const going = LANE.map((ahead) => goingAt(state.table, pointFrom(unit, unit.depth / 2 + ahead, 0)));
    const trouble =
      total(going, (it) => ({ open: 0, difficult: estimates.clumsiness(unit), impassable: 2 })[it]) /
      LANE.length;
    const overlooks = estimates.shoots(unit) && heightAt(state.table, unit) > 0;
    const adrift = opposite ? Math.max(0, Math.abs(across(opposite) - across(unit)) - unit.width) / 10 : 0;
    const neighbour = Math.min(
      20,
      ...units.filter((other) => other !== unit).map((other) => distance(unit, other) - other.width),
    );
    const fight = opposite ? (0.35 * estimates.matchUp(state, unit, opposite)) / estimates.round : 0;
    return fight - 0.6 * trouble + (overlooks ? 0.4 : 0) - adrift - Math.max(0, neighbour - 3) / 30;
  });
  // A reserve is worth its place in the line only to a careful commander, or to an army that has units to spare.
  const wanted = temperament === 'wary' || temperament === 'cunning' || units.length > enemies.length;
  const reserve = wanted && temperament !== 'bold' && held.some(estimates.isReserve) ? 0.6 : 0;
  const astray = total(state.victory, (term) =>
    term.kind === 'hold' ? Math.min(...units.map((unit) => distance(unit, term.at))) / 10 : 0,
  );
  return estimates.round * (worth + reserve - astray - 0.2 * held.length);
}

/** The changes worth trying in a deployment: two units changing places, the line shifted, a unit drawn back. */
export function deploymentParts<G extends Game, State extends TableState>(
  estimates: DeploymentTactics<State>,
  view: State,
  side: SideId,
): PlanPart<G>[] {
  const units = unitsOf(view, side);
  const line = lineOf(units);
  if (!line) return [];
  const onTheWing = (unit: UnitIn<State>): boolean => estimates.drill.distanceFromCentre(unit) >= WING;
  const changes = (): Placement[][] => [
    ...SHIFTS.map((right) => redeployed(view, line, pointFrom(line[0], 0, right), 0)),
    ...units.flatMap((unit, index) =>
      units
        .slice(index + 1)
        .filter((other) => onTheWing(other) === onTheWing(unit))
        .map((other) => redeployed(view, [unit], other, 0)),
    ),
    ...units
      .filter(estimates.isReserve)
      .map((unit) => redeployed(view, [unit], pointFrom(unit, -RESERVE_DEPTH - unit.depth / 2, 0), 0)),
  ];
  const vary = (): G['action'][] =>
    changes()
      .filter((placements) => 'events' in deployed(estimates.drill, view, side, placements))
      .map((placements) => ({ type: 'deploy', side, placements }));
  return [{ vary, byEye: true }];
}
