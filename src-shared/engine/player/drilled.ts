import { total } from '../../core/totals';
import { actsAsWhole, canAct, isInHand, needsActivating, takesTurnsByUnit } from '../rules/offers';
import type { Action, Unit } from '../rules/state';
import { coursesOf, orderFor, type Course } from './courses';
import type { Arsenal } from './knowledge';
import type { Outlook } from './outlook';

function gainWhereItStands(
  outlook: Outlook,
  unit: Unit,
  arsenal: Arsenal,
): { gain: number; nearest: number } {
  const { knowledge, ground } = outlook;
  const plain = outlook.profileOf(unit);
  let own = null;
  let gain = 0;
  let nearest = Infinity;
  for (const foe of outlook.foes) {
    const rough = ground.roughDistance(unit, foe.unit);
    const gap =
      plain.range === ground.contact && rough <= plain.range + ground.slack
        ? ground.distance(unit, foe.unit)
        : rough;
    nearest = Math.min(nearest, gap - plain.range);
    if (gap > plain.range || arsenal.attacks.length === 0) continue;
    own ??= knowledge.profileOf(plain.stance.at(ground.roughSiteAt(unit), unit.turn.moved));
    gain = Math.max(gain, outlook.strikeOn(foe, own, unit, gap, arsenal, gain)?.gain ?? 0);
  }
  return { gain: gain / knowledge.worth.scale, nearest: nearest / Math.max(1, plain.pace) };
}

/**
 * Those with a blow to strike go first, and then those who could get at the enemy. Of the rest the hindmost go first
 * where only some will act, which keeps the army together, and the foremost where all will, which clears the way.
 */
function priorityOf(outlook: Outlook, unit: Unit): number {
  const { knowledge, referee, state } = outlook;
  const { gain, nearest } = gainWhereItStands(
    outlook,
    unit,
    knowledge.arsenalOf(referee.phaseOf(state).actions),
  );
  const far = nearest / (nearest + 5);
  const need = gain > 0 ? 2 + gain : nearest <= 1 ? 1.5 : actsAsWhole(referee) ? 1 - far : 0.5 + far / 2;
  const chance = unit.turn.activated ? 1 : knowledge.chanceToAct(outlook.profileOf(unit));
  return (need * chance) / (1.2 - chance);
}

/** The units that could be given an order, the most pressing first. One that has begun to act goes on. */
function unitsInOrder(outlook: Outlook): Unit[] {
  const { referee, state } = outlook;
  const inHand = state.units.filter(
    (unit) => isInHand(referee, state, unit) && unit.turn.taken.length < referee.phaseOf(state).most,
  );
  const begun = inHand.find(
    (unit) => (unit.id === state.active || unit.turn.taken.length > 0) && canAct(referee, state, unit),
  );
  if (begun) return [begun];
  if (inHand.length < 2) return inHand;
  return inHand
    .map((unit) => ({ unit, priority: priorityOf(outlook, unit) * (1 + 0.02 * outlook.whim()) }))
    .sort((a, b) => b.priority - a.priority)
    .map(({ unit }) => unit);
}

/** A failed roll would cost the attacks that the army has still to make in later phases. */
function isWorthTheRisk(outlook: Outlook, unit: Unit, gain: number): boolean {
  const { knowledge, state, side } = outlook;
  const later = knowledge.arsenalOf(knowledge.later[state.stage] ?? []);
  const chance = knowledge.chanceToAct(outlook.profileOf(unit));
  if (later.attacks.length === 0 || chance === 1) return true;
  const stake = total(state.units, (it) =>
    it.side === side && it.status === 'fighting' ? gainWhereItStands(outlook, it, later).gain : 0,
  );
  return (chance * gain) / knowledge.worth.scale >= (1 - chance) * stake;
}

/** The order for a course. A unit with a roll to make first is activated, and then thinks again. */
export function firstOrder(
  outlook: Outlook,
  unit: Unit,
  course: Course,
  courses: readonly Course[],
): Action | null {
  const { referee, state, side, knowledge } = outlook;
  const order = orderFor(outlook, unit, course);
  if (!order || !needsActivating(referee, state, unit)) return order;
  const gain = course.worth - (courses.find(({ kind }) => kind === 'stay')?.worth ?? 0);
  const stance = referee.stanceOf(state, unit);
  const good = -total(referee.activationTests, (test) => knowledge.worth.harmOf(test, stance, 1, state.turn));
  const isWanted =
    takesTurnsByUnit(referee) ||
    ((course.kind !== 'stay' || good > 0) && isWorthTheRisk(outlook, unit, gain + Math.max(0, good)));
  return { type: isWanted ? 'activate' : 'finish', side, unit: unit.id };
}

export function drilledOrder(outlook: Outlook): Action {
  const { referee, state, side } = outlook;
  const units = unitsInOrder(outlook);
  for (const unit of units) {
    if (!canAct(referee, state, unit)) continue;
    const courses = coursesOf(outlook, unit);
    for (const course of courses) {
      const order = firstOrder(outlook, unit, course, courses);
      if (order) return order;
    }
  }
  const idle = state.units.find((unit) => isInHand(referee, state, unit));
  return idle ? { type: 'finish', side, unit: idle.id } : { type: 'endPhase', side };
}
