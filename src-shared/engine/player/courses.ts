import { total } from '../../core/totals';
import { distance, type Pose } from '../../space/pose';
import { followUpOf, type ActionRule, type MoveRule, type SelfRule } from '../file/game';
import { isTrue } from '../file/formula';
import { unitsInArea } from '../rules/attacks';
import { lengthOf } from '../rules/deeds';
import { actionsLeft, allowanceOf, attackRefusal, endRefusal, offersTo } from '../rules/offers';
import { situation } from '../rules/referee';
import type { Stance } from '../rules/stance';
import type { Action, Unit } from '../rules/state';
import type { Outlook, Strike } from './outlook';
import { Places, type PlaceWorth } from './places';
import { isTimeToUnload, isWorthBoarding } from './riding';
import { TRIFLE, type Exchange } from './worth';

/** One thing that a unit might do next. It has yet to be checked against the rules. */
export type Course = { worth: number } & (
  | { kind: 'stay' }
  | { kind: 'attack'; strike: Strike }
  | { kind: 'other'; action: ActionRule; target: string | null }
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
  return (
    worth.chanceOfAttempt(action, now, stance) * (good + freed * worth.scale) +
    (changes > 0 ? TRIFLE : -TRIFLE)
  );
}

/** What an attack gains, or loses, on the others in its area. */
export function splashOf(
  { knowledge: { worth }, referee, state }: Outlook,
  unit: Unit,
  target: Unit,
  { attack }: Exchange,
): number {
  return total(unitsInArea(referee, state, attack, unit, target), (other) => {
    const [own, struck] = referee.stancesFor(state, unit, other, 'area');
    const now = referee.attackSituation(state, unit, other, 'area');
    return struck ? (other.side === unit.side ? -1 : 1) * worth.harmBy(attack, now, own, struck) : 0;
  });
}

/** The chance that a move to a place is made, once it is ordered. */
function chanceOfMove(
  { knowledge, referee, state }: Outlook,
  unit: Unit,
  action: MoveRule,
  stance: Stance,
  to: Pose,
): number {
  const length = Math.ceil(2 * lengthOf(referee, state, unit, to)) / 2;
  return knowledge.worth.chanceOfAttempt(action, situation(stance, null, length, 0, state.turn), stance);
}

/** Getting into a transport or out of one, which is done before anything else when it is time. */
function transportCourses(outlook: Outlook, unit: Unit, threat: number, worth: number): Course[] {
  return offersTo(outlook.referee, outlook.state, unit).flatMap((offer): Course[] => {
    const { action } = offer;
    const carrier = 'carriers' in offer && offer.carriers.find((it) => isWorthBoarding(outlook, unit, it));
    const isWanted = carrier || (action.kind === 'unload' && isTimeToUnload(outlook, unit, threat));
    return isWanted ? [{ kind: 'other', action, target: carrier ? carrier.id : null, worth }] : [];
  });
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

  let bestStanding = here.standing;
  for (const { action, allowance } of moves) {
    const followUp = followUpOf(referee.game, action);
    const afterMoving = knowledge.arsenalOf(followUp ? [...later, followUp] : later, hasAnother ? left : []);
    for (const place of places.within(allowance, afterMoving)) {
      if (action.ends && endRefusal(referee, state, unit, action, place.at)) continue;
      bestStanding = Math.max(bestStanding, place.standing);
      const gain = place.standing + (place.strike?.gain ?? 0) - staying;
      const chance = action.attempt ? chanceOfMove(outlook, unit, action, places.stance, place.at) : 1;
      const worth = staying + chance * gain - (INERTIA + WHIM * outlook.whim()) * knowledge.worth.scale;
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
          worth:
            afterwards +
            strike.gain * (1 + WHIM * outlook.whim()) +
            splashOf(outlook, unit, foe.unit, strike.exchange),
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
        kind: 'other',
        action,
        target: null,
        worth: Math.max(afterwards, (bestOther + afterwards) / 2) + gain,
      });
  }
  if (referee.hasTransports)
    courses.push(
      ...transportCourses(
        outlook,
        unit,
        here.threat,
        Math.max(...courses.map(({ worth }) => worth)) + TRIFLE,
      ),
    );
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
    case 'other':
      return { type: 'use', side, unit: unit.id, action: course.action.name, target: course.target };
    case 'attack': {
      const { foe, exchange } = course.strike;
      if (attackRefusal(referee, state, exchange.attack, unit, foe.unit)) return null;
      return { type: 'use', side, unit: unit.id, action: exchange.attack.name, target: foe.unit.id };
    }
    case 'move': {
      const {
        action,
        allowance,
        place: { at, exact, strike },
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
      if (endRefusal(referee, state, unit, action, to)) return null;
      const quarry = action.followUp !== null && strike && { target: strike.foe.unit.id };
      return { type: 'reposition', side, action: action.name, moves: [{ unit: unit.id, to, ...quarry }] };
    }
  }
}
