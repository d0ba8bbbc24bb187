// Where each unit's role takes it in this turn, and the errands that the victory terms ask for.
import type { BattlePlan, Role, UnitTask } from '../../core/rules/battle-plan';
import { best } from '../../core/totals';
import { within } from '../../core/words';
import { clamp, distance, pointOf, type Point } from '../../space/pose';
import type { Edge } from '../../space/terrain';
import type { TableState, TableUnit } from '../forces';
import type { UnitIn } from './estimates';
import { isDefender, middleOf, type Field } from './field';

/** A unit that has come on since the plan was last looked over makes for the enemy. */
export function taskOf({ tasks }: BattlePlan, { id }: TableUnit): UnitTask {
  return tasks.find(({ unit }) => unit === id) ?? { unit: id, role: 'line' };
}

const WAITING: readonly Role[] = ['post', 'refused', 'reserve', 'guard'];

export function isWaiting({ role }: UnitTask): boolean {
  return WAITING.includes(role);
}

export function isErrand({ role }: UnitTask): boolean {
  return role === 'seize' || role === 'exit';
}

/** The inches that a unit has still to go, where its task is to be somewhere. */
export function shortOf(task: UnitTask, unit: Point): number {
  return task.to && task.role !== 'strike' ? Math.max(0, distance(unit, task.to) - (task.within ?? 0)) : 0;
}

/** In moves: how far a refused wing keeps behind the front. A reserve keeps one move behind. */
const LAG = 1.5;
/** A place is sent for when there are fewer turns than this to spare. */
const SPARE = 2.5;
/** The share of an army that goes to the places when they are its whole aim. */
const RACING = 0.6;

function exitBy({ table }: TableState, unit: Point, edge: Edge): Point {
  const [x, y] = [clamp(unit.x, 3, table.width - 3), clamp(unit.y, 3, table.depth - 3)];
  if (edge === 'north' || edge === 'south') return pointOf({ x, y: edge === 'north' ? 0 : table.depth });
  return pointOf({ x: edge === 'west' ? 0 : table.width, y });
}

/** Each place is given to the nearest few units, and an army that has to get away all makes for its edge. */
function errandsOf<S extends TableState>(field: Field<S>, { kind, stage, tasks }: BattlePlan): UnitTask[] {
  const { state, side, places, own } = field;
  for (const term of state.victory) {
    if (term.kind !== 'leave' || term.side !== side) continue;
    const place = `the ${term.edge} edge`;
    return own.map((unit) => ({ unit: unit.id, role: 'exit', to: exitBy(state, unit, term.edge), place }));
  }
  const errands: UnitTask[] = [];
  let free = own.filter((unit) => field.obeys(unit) && !field.strengths.isPrize(state, unit));
  const most = Math.max(1, Math.floor((RACING * own.length) / places.length));
  const defends = isDefender(state, side);
  for (const place of places) {
    const name = within(place.name);
    const isSent = ({ id }: TableUnit): boolean =>
      tasks.some((task) => task.unit === id && task.role === 'seize' && task.place === name);
    for (let sent = 0; sent < most; sent++) {
      const unit = best(free, (it) => field.turnsToSpare(it, place) + Number(isSent(it)));
      if (!unit) break;
      const spare = field.turnsToSpare(unit, place);
      const isFirstThere = kind === 'race' || (defends && distance(unit, place.at) < field.gapFrom(place.at));
      const isWanted =
        sent === 0
          ? isFirstThere || spare < SPARE
          : (kind === 'race' && stage !== 'committed') || (spare < SPARE && spare > -1 && !field.isAhead);
      if (!isWanted) break;
      free = free.filter((it) => it !== unit);
      // The first stands on it, and the others beside him.
      const room = sent === 0 ? place.radius / 2 : Math.max(place.radius, sent * unit.width);
      errands.push({ unit: unit.id, role: 'seize', to: pointOf(place.at), within: room, place: name });
    }
  }
  return errands;
}

/** A point wide of the enemy's nearer flank, until the unit has come level with it. */
function wayRound<S extends TableState>(field: Field<S>, unit: UnitIn<S>): Pick<UnitTask, 'to' | 'within'> {
  const wing = Math.sign(field.across(unit) - field.across(middleOf(field.foes))) || 1;
  const [end, pace] = [field.endOfEnemy(wing), field.paceOf(unit)];
  const to = field.at(field.ahead(end) - pace / 2, field.across(end) + wing * (unit.width + field.pace));
  return field.ahead(to) - field.ahead(unit) > pace / 2 ? { to, within: pace / 2 } : {};
}

/** The plan's tasks for the armies as they now stand. */
export function tasksFor<S extends TableState>(field: Field<S>, plan: BattlePlan): UnitTask[] {
  const errands = errandsOf(field, plan);
  const leading = field.own.filter((unit) => ['line', 'strike'].includes(taskOf(plan, unit).role));
  const posts = plan.tasks.flatMap(({ role, to }) => (role === 'post' && to ? [field.ahead(to)] : []));
  const aheads = (leading.length > 0 ? leading : field.own).map((unit) => field.ahead(unit));
  const front = posts.length > 0 ? Math.max(...posts) : Math.max(...aheads) + field.pace;

  return field.own.map((unit): UnitTask => {
    const [task, { id }] = [taskOf(plan, unit), unit];
    const behind = (moves: number): Point =>
      field.at(Math.max(field.ahead(unit), front - moves * field.pace), field.across(unit));
    // One on whom the battle turns follows his army, unless it is standing still.
    if (field.strengths.isPrize(field.state, unit)) {
      const to = isDefender(field.state, field.side) ? pointOf(unit) : behind(2);
      return { unit: id, role: 'guard', to, within: field.pace / 2 };
    }
    const errand = errands.find((it) => it.unit === id);
    if (errand) return errand;
    switch (task.role) {
      case 'post':
      case 'harass':
        return task;
      case 'wing':
        return { unit: id, role: 'wing', ...(plan.stage !== 'committed' && wayRound(field, unit)) };
      case 'strike': {
        const to = plan.kind === 'refuse' ? field.endOfEnemy(plan.wing) : middleOf(field.foes);
        return { unit: id, role: 'strike', ...(plan.stage !== 'committed' && { to: pointOf(to) }) };
      }
      case 'refused':
      case 'reserve':
        return {
          unit: id,
          role: task.role,
          to: behind(task.role === 'reserve' ? 1 : LAG),
          within: field.pace / 4,
        };
      default:
        return { unit: id, role: field.shoots(unit) ? 'screen' : 'line' };
    }
  });
}
