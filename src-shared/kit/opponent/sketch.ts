// A plan in words and arrows, for the player to see when the battle is over.
import type { BattlePlan, PlanSketch, UnitTask } from '../../core/rules/battle-plan';
import { between, distance, pointOf, type Point } from '../../space/pose';
import { findUnit, type TableState } from '../forces';
import { ROLE_NAMES } from './doctrine';
import { middleOf, type Field } from './field';
import { isWaiting } from './tasks';

/** An arrow at the enemy stops at this share of the way, so as not to cover him. */
const SHORT = 0.8;

function routeOf<S extends TableState>(field: Field<S>, from: Point, tasks: readonly UnitTask[]): Point[] {
  const [first] = tasks;
  const goals = tasks.flatMap(({ to }) => to ?? []);
  const nearest = field.foes.reduce((a, b) => (distance(from, b) < distance(from, a) ? b : a));
  const opposite = field.at(field.ahead(middleOf(field.foes)), field.across(from));
  const to = goals.length > 0 ? middleOf(goals) : undefined;
  if (first && isWaiting(first)) return to && distance(from, to) > field.pace ? [from, to] : [from];
  switch (first?.role) {
    case 'wing':
      return to ? [from, to, between(to, middleOf(field.foes), 0.45)] : [from, between(from, nearest, SHORT)];
    case 'seize':
    case 'exit':
      return to && distance(from, to) > field.pace / 2 ? [from, to] : [from];
    case 'screen':
    case 'harass':
      return [from, between(from, opposite, 0.45)];
    default:
      return [from, between(from, to ?? (field.gap > 2 * field.pace ? opposite : nearest), SHORT)];
  }
}

/** Neighbours in the line who have the same task make one group. */
export function sketchOf<S extends TableState>(field: Field<S>, plan: BattlePlan, text: string): PlanSketch {
  const placed = plan.tasks
    .flatMap((task) => {
      const at = findUnit(field.state, task.unit);
      return at ? [{ task, at }] : [];
    })
    .sort((a, b) => field.across(a.at) - field.across(b.at));
  const groups: (typeof placed)[] = [];
  for (const member of placed) {
    const group = groups.find((others) =>
      others.some(
        ({ task, at }) =>
          task.role === member.task.role &&
          task.place === member.task.place &&
          distance(at, member.at) < 2 * at.width + field.pace,
      ),
    );
    if (group) group.push(member);
    else groups.push([member]);
  }
  const marks = groups.map((group) => {
    const tasks = group.map(({ task }) => task);
    const points = routeOf(field, middleOf(group.map(({ at }) => at)), tasks).map(pointOf);
    return { label: ROLE_NAMES[tasks[0]?.role ?? 'line'], points };
  });
  return { text, marks };
}
