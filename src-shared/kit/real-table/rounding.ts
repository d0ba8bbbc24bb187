import type { TablePlay } from '../../core/rules/real-table';
import { distanceTo, frontOf, gapBetween, nearestPoint } from '../../space/block';
import { arcOf, edgeOf } from '../../space/contact';
import { crossing, edgesOf } from '../../space/polygon';
import { distance, pointFrom, poseOf, type Pose } from '../../space/pose';
import { isInZone } from '../../space/ready-line';
import { featuresNear, terrainAt } from '../../space/terrain';
import { campOf, enemiesOf, lifted, unitOf, withUnit, type TableState, type TableUnit } from '../forces';
import type { GroupEdit } from '../group-edit';
import type { TableGame } from '../tabletop';
import { areTouching, movesIn, placingsOf, type FigureMove, type RealTableRules } from './moves';
import { errorOf, EXACT, tapeMoves, wholeNear } from './tape';
import { TURN_STEP, viewpointOf, type Viewpoint } from './viewpoint';

/** What is held against a place, each counted as so many inches of error. */
const FAULTS = {
  longer: 0.8,
  ground: 1.2,
  range: 1.5,
  sight: 1.2,
  nearer: 1,
  objective: 2,
  cover: 8,
  unrounded: 3.5,
};
/** A move is never lengthened by more inches than this, nor at all if it was a whole number of inches. */
const MOST_OVER = 0.5;
/** How far, in inches, a unit that is put down may be from its place, since a line spreads as it is rounded. */
const REACH = 3.2;

interface Place {
  pose: Pose;
  cost: number;
}

/** The places that could be copied. One who `meets` an enemy goes by where that enemy now is. */
function placesFor(seat: Viewpoint, state: TableState, move: FigureMove, allRound: boolean): Place[] {
  const { unit, from, meets } = move;
  if (meets) {
    const edge = edgeOf(unitOf(state, meets.enemy.id), meets.arc);
    const against = (offset: number, cost: number): Place => ({
      pose: poseOf({ ...pointFrom(edge, unit.depth / 2, offset), facing: edge.facing + 180 }),
      cost: cost + Math.abs(offset - meets.offset),
    });
    const whole = wholeNear(meets.offset / seat.mark, 1).map((marks) => against(marks * seat.mark, 0));
    return [...whole, against(meets.offset, FAULTS.unrounded)];
  }
  const unrounded = { pose: poseOf(unit), cost: FAULTS.unrounded + REACH };
  if (!from) {
    const facing = allRound ? unit.facing : Math.round(unit.facing / TURN_STEP) * TURN_STEP;
    const poses = seat.placesNear(unit, REACH).map((point) => poseOf({ ...point, facing }));
    return [...poses.map((pose) => ({ pose, cost: distance(unit, pose) })), unrounded];
  }
  const gone = distance(from, unit);
  const most = gone + (Math.abs(gone - Math.round(gone)) < EXACT ? 0.1 : MOST_OVER);
  const places = tapeMoves(seat, from, unit, allRound).flatMap(({ end, bother }) => {
    const length = distance(from, end);
    const error = errorOf(unit, end);
    const cost = error < EXACT ? 0 : error + bother + (length > gone + 0.1 ? FAULTS.longer : 0);
    return length > most ? [] : [{ pose: end, cost }];
  });
  return [...places, unrounded];
}

/** What a unit would lose by standing somewhere else than the rules had it in `exact`. */
function lossAt<G extends TableGame>(
  { tabletop }: RealTableRules<G>,
  exact: G['state'],
  unit: TableUnit,
  there: TableUnit,
): number {
  const { table, victory } = exact;
  const enemies = enemiesOf(exact, unit.side);
  const differs = (read: (it: TableUnit) => unknown): boolean => String(read(unit)) !== String(read(there));
  const loses = (holds: (it: TableUnit) => boolean): boolean => holds(unit) && !holds(there);
  const isOutOfRange = tabletop
    .ranges(exact, unit.id)
    .some(({ inches, spread }) =>
      loses((it) =>
        enemies.some((enemy) =>
          spread === 'around'
            ? gapBetween(it, enemy) <= inches
            : distanceTo(enemy, frontOf(it)) <= inches && arcOf(it, nearestPoint(enemy, it)) === 'front',
        ),
      ),
    );
  const seenBy = (it: TableUnit): string[] =>
    tabletop.outlook(
      withUnit(exact, it.id, () => it),
      it.id,
    ).seen;
  // One man may be on the wrong side of a wall.
  const crosses = (): boolean =>
    featuresNear(table, unit, there).some(({ outline }) =>
      edgesOf(outline).some(([a, b]) => crossing(unit, there, a, b) !== null),
    );
  const faults = [
    differs((it) => terrainAt(table, it)) && FAULTS.ground,
    tabletop.singleMen && crosses() && FAULTS.unrounded,
    (tabletop.unlikeness?.(exact, unit.id, there) ?? 0) * FAULTS.cover,
    isOutOfRange && FAULTS.range,
    differs(seenBy) && FAULTS.sight,
    loses((it) => enemies.every((enemy) => gapBetween(it, enemy) >= 1)) && FAULTS.nearer,
    victory.some((term) => term.kind === 'hold' && loses((it) => distance(it, term.at) <= term.radius)) &&
      FAULTS.objective,
  ];
  return faults.reduce<number>((sum, fault) => sum + (fault || 0), 0);
}

/** The table with the unit put down in the best place that has room, and that keeps its contacts. Null if there is none. */
function withRounded<G extends TableGame>(
  rules: RealTableRules<G>,
  seat: Viewpoint,
  [exact, state]: [G['state'], G['state']],
  move: FigureMove,
): G['state'] | null {
  const { unit } = move;
  const places = placesFor(seat, state, move, rules.tabletop.allRound ?? false).sort(
    (a, b) => a.cost - b.cost,
  );
  const { zone } = campOf(state, unit.side);
  const isZoned = state.turn === 0 && isInZone(state.table, unit, zone);
  let found: { state: G['state']; cost: number } | null = null;
  for (const { pose, cost } of places) {
    if (found && found.cost <= cost) break;
    const there = { ...unit, ...pose };
    const keepsContacts = enemiesOf(state, unit.side).every(
      (enemy) => areTouching(there, enemy) === areTouching(unit, unitOf(exact, enemy.id)),
    );
    if (!keepsContacts || (isZoned && !isInZone(state.table, there, zone))) continue;
    const decision = rules.edit(state, { type: 'placeUnit', unit: unit.id, to: pose } as G['edit']);
    if ('refusal' in decision) continue;
    const next = decision.events.reduce(rules.evolve, state);
    if (errorOf(unitOf(next, unit.id), pose) > 0) continue;
    const whole = cost + (move.meets || errorOf(unit, pose) === 0 ? 0 : lossAt(rules, exact, unit, there));
    if (!found || whole < found.cost) found = { state: next, cost: whole };
  }
  return found?.state ?? null;
}

/**
 * The edit that leaves each unit that these events moved at the end of a move that can be made with a tape. A unit for
 * which there is no room anywhere else stays where the rules had it. Cells need no rounding.
 */
export function roundingOf<G extends TableGame>(
  rules: RealTableRules<G>,
  before: G['state'],
  events: readonly G['event'][] | null,
  play: TablePlay,
): GroupEdit | null {
  if (before.table.grid) return null;
  const { after, moves } = events
    ? movesIn(rules, before, events, play)
    : { after: before, moves: placingsOf(before, rules.secrecy?.view(before, play.side)) };
  if (after.verdict) return null;
  const seat = viewpointOf(after, play);
  const outFromMiddle = ({ unit, from, meets }: FigureMove): number =>
    from || meets || after.turn > 0
      ? 0
      : distance(unit, { x: after.table.width / 2, y: after.table.depth / 2 });

  for (let open = moves.toSorted((a, b) => outFromMiddle(a) - outFromMiddle(b)); open.length > 0;) {
    const ids = open.map(({ unit }) => unit.id);
    let state = lifted(after, ids);
    const stuck = open.find((move) => {
      const next = withRounded(rules, seat, [after, state], move);
      state = next ?? state;
      return !next;
    });
    if (stuck) {
      open = open.filter((move) => move !== stuck);
      continue;
    }
    const edits = ids
      .filter((id) => errorOf(unitOf(after, id), unitOf(state, id)) > 0)
      .map((id) => ({ type: 'placeUnit', unit: id, to: poseOf(unitOf(state, id)) }) as const);
    const edit = { type: 'editGroup', edits, together: true } as const;
    return edits.length > 0 && 'events' in rules.edit(after, edit as G['edit']) ? edit : null;
  }
  return null;
}
