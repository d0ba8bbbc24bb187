import { distance } from '../../space/pose';
import type { MoveRule, SelfRule } from '../file/game';
import { isTrue } from '../file/formula';
import { actionsLeft, allowanceOf, attackRefusal } from '../rules/offers';
import type { Action, Unit } from '../rules/state';
import type { Outlook, Strike } from './outlook';
import { Places, type PlaceWorth } from './places';
import { TRIFLE } from './worth';

/** One thing that a unit might do next. It has yet to be checked against the rules. */
export type Course = { worth: number } & (
  | { kind: 'stay' }
  | { kind: 'attack'; strike: Strike }
  | { kind: 'self'; action: SelfRule }
  | { kind: 'move'; action: MoveRule; allowance: number; place: PlaceWorth }
);

/** In usual attacks: what a move must gain to be worth the trouble. */
const INERTIA = 0.03;
/** By how much of one the worth of a course may be misjudged. */
const WHIM = 0.02;

/** A unit that could not come at the enemy again does not give up its legs until it has a target. */
function worthOfSelf(outlook: Outlook, unit: Unit, action: SelfRule, hasTarget: boolean): number | null {
  const {
    knowledge: { worth },
    referee,
    state,
  } = outlook;
  const stance = referee.stanceOf(state, unit);
  const now = referee.situationOf(state, unit, stance);
  if (!isTrue(action.when.value(now))) return null;
  const gap = Math.ceil(now.distance);
  const good = -worth.harmOf(action, stance, gap, state.turn);
  const moves = worth.chanceThat(
    action,
    stance,
    gap,
    state.turn,
    (after) => worth.paceOf(after, state.turn) > 0,
  );
  const freed = hasTarget ? 0 : moves - Number(worth.paceOf(stance, state.turn) > 0);
  const changes = worth.chanceThat(
    action,
    stance,
    gap,
    state.turn,
    (after) => after.condition.markers !== stance.condition.markers,
  );
  return good + freed * worth.scale + (changes > 0 ? TRIFLE : -TRIFLE);
}

/** All that a unit might do next, the best first. */
export function coursesOf(outlook: Outlook, unit: Unit): Course[] {
  const { knowledge, referee, state } = outlook;
  const left = actionsLeft(referee, state, unit);
  const later = knowledge.later[state.stage] ?? [];
  const hasAnother = unit.turn.taken.length + 1 < referee.phaseOf(state).most;
  const moves: { action: MoveRule; allowance: number }[] = [];
  for (const action of left) {
    const allowance =
      action.kind === 'move' ? allowanceOf(referee, state, action, referee.situationOf(state, unit)) : null;
    if (action.kind === 'move' && allowance !== null) moves.push({ action, allowance });
  }
  const places = new Places(outlook, unit, Math.max(0, ...moves.map(({ allowance }) => allowance)));
  const here = places.weigh(unit, unit.turn.moved, knowledge.arsenalOf(later));
  const staying = here.standing + (here.strike?.gain ?? 0);
  const courses: Course[] = [{ kind: 'stay', worth: staying }];

  const afterMoving = knowledge.arsenalOf(later, hasAnother ? left : []);
  let bestStanding = here.standing;
  for (const { action, allowance } of moves) {
    for (const place of places.within(allowance, afterMoving)) {
      bestStanding = Math.max(bestStanding, place.standing);
      const worth =
        place.standing +
        (place.strike?.gain ?? 0) -
        (INERTIA + WHIM * outlook.whim()) * knowledge.worth.scale;
      courses.push({ kind: 'move', action, allowance, place, worth });
    }
  }

  // One that can still move afterwards loses nothing by acting first.
  const afterwards = hasAnother ? Math.max(staying, bestStanding) : staying;
  const arsenal = knowledge.arsenalOf(left);
  let hasTarget = false;
  if (arsenal.attacks.length > 0 && places.near.length > 0) {
    const own = knowledge.profileOf(places.stance);
    for (const foe of places.near) {
      const strike = outlook.strikeOn(foe, own, unit, places.gapTo(foe, own.range), arsenal);
      if (strike)
        courses.push({
          kind: 'attack',
          strike,
          worth: afterwards + strike.gain * (1 + WHIM * outlook.whim()),
        });
      hasTarget ||= strike !== null;
    }
  }
  const bestOther = hasAnother ? Math.max(...courses.map(({ worth }) => worth)) : staying;
  for (const action of left) {
    const gain =
      action.kind === 'self' ? worthOfSelf(outlook, unit, action, hasTarget || here.threat > 0) : null;
    if (action.kind === 'self' && gain !== null && gain > 0)
      courses.push({
        kind: 'self',
        action,
        worth: Math.max(afterwards, (bestOther + afterwards) / 2) + gain,
      });
  }
  return courses.sort((a, b) => b.worth - a.worth);
}

/** The order that carries out a course, or null if the rules would not allow it. */
export function orderFor(
  { referee, ground, state, side }: Outlook,
  unit: Unit,
  course: Course,
): Action | null {
  switch (course.kind) {
    case 'stay':
      return { type: 'finish', side, unit: unit.id };
    case 'self':
      return { type: 'use', side, unit: unit.id, action: course.action.name, target: null };
    case 'attack': {
      const { foe, exchange } = course.strike;
      if (attackRefusal(referee, state, exchange.attack, unit, foe.unit)) return null;
      return { type: 'use', side, unit: unit.id, action: exchange.attack.name, target: foe.unit.id };
    }
    case 'move': {
      const {
        action,
        allowance,
        place: { at, exact },
      } = course;
      const mover = referee.moverOf(state, unit);
      const to = exact ? { x: at.x, y: at.y, facing: at.facing } : ground.nearest(mover, at, allowance);
      if (exact && !state.table.grid && 'refusal' in ground.route(mover, to, allowance)) return null;
      // A move that is mostly blocked is not the one that was weighed.
      if (
        !exact &&
        (distance(unit, to) < 0.3 * distance(unit, at) ||
          (to.x === unit.x && to.y === unit.y && to.facing === unit.facing))
      )
        return null;
      return { type: 'move', side, action: action.name, moves: [{ unit: unit.id, to }] };
    }
  }
}
