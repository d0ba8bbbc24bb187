import type { Dice } from '../../core/dice/dice';
import type { Roll } from '../../core/dice/roll';
import { present } from '../../core/refusal';
import { refuse, type Decision, type Pending } from '../../core/rules/rules';
import type { SideId } from '../../core/side';
import type { Bout, BoutAction, BoutEvent, Task } from './bout';
import { evolve } from './evolve';
import { enemyAt, isOnSand, isStanding, openSquares, otherSide, standing, stepsBetween } from './positions';
import { activationTest, work } from './trials';

export function pendingOf({ phase, acting, tasks }: Bout): Pending {
  if (phase === 'over') return { kind: 'over' };
  return acting !== null && tasks.length === 0 ? { kind: 'choice', sides: [acting] } : { kind: 'step' };
}

function higher([one, other]: readonly Roll[]): SideId | null {
  if (!one || !other || one.total === other.total) return null;
  return one.total > other.total ? one.side : other.side;
}

function activate(bout: Bout, dice: Dice): BoutEvent[] {
  const rolls = bout.sides.map(({ id }) => dice.roll(activationTest(bout, id)));
  const points = Object.fromEntries(
    rolls.map(({ side, total }) => [side, Math.max(1, Math.ceil(total / 2))]),
  );
  return [
    { type: 'roundBegan', round: bout.round + 1 },
    { type: 'activated', rolls, points, first: higher(rolls) },
  ];
}

/** The end of the bout, or else the turn of `due` if it has a point left, and of the other side if not. */
export function handOn(bout: Bout, due: SideId): BoutEvent {
  const left = bout.sides.filter(({ id }) => standing(bout, id).length > 0);
  if (left.length < 2) return { type: 'ended', winner: left[0]?.id ?? null };
  const to = [due, otherSide(bout, due)].find((side) => (bout.points[side] ?? 0) > 0) ?? null;
  if (to === null && bout.round >= bout.options.rounds) return { type: 'ended', winner: null };
  return { type: 'turnPassed', to };
}

function carryOn(bout: Bout, events: BoutEvent[], tasks: Task[]): BoutEvent[] {
  if (tasks.length > 0) return [...events, { type: 'tasksSet', tasks }];
  return [
    ...events,
    handOn(events.reduce(evolve, bout), otherSide(bout, present(bout.acting, 'acting side'))),
  ];
}

export function step(bout: Bout, dice: Dice): BoutEvent[] {
  if (bout.phase === 'activation') return activate(bout, dice);
  if (bout.phase === 'roll-off') {
    const rolls = bout.sides.map(({ id }) =>
      dice.roll({ name: 'gladiators.roll-off', side: id, roller: null }),
    );
    return [{ type: 'rolledOff', rolls, first: higher(rolls) }];
  }
  const [task, ...later] = bout.tasks;
  const { events, next } = work(bout, present(task, 'task'), dice);
  return carryOn(bout, events, [...next, ...later]);
}

export function decide(bout: Bout, action: BoutAction): Decision<BoutEvent> {
  const { side } = action;
  if (bout.acting !== side || bout.tasks.length > 0)
    return refuse('not-your-action', 'The next action is not that side’s.', 'actions');
  const begin = (...tasks: Task[]): Decision<BoutEvent> => ({
    events: carryOn(bout, [{ type: 'acted', side, action: action.type }], tasks),
  });
  if (action.type === 'pass') return begin();

  const fighter = bout.fighters.find(({ id }) => id === action.fighter);
  if (fighter?.side !== side || !isStanding(fighter))
    return refuse('no-such-fighter', 'That side has no such fighter standing.', 'actions');
  const { id: by, name } = fighter;
  const at = enemyAt(bout, fighter)?.id;
  if (action.type === 'move') {
    const { to } = action;
    if (!isOnSand(to) || stepsBetween(fighter.at, to) !== 1)
      return refuse('too-far', `${name} can move one square of the arena, and not diagonally.`, 'move');
    if (!openSquares(bout, fighter).some((open) => stepsBetween(open, to) === 0))
      return refuse('friend-there', 'A square holds only one fighter of each side.', 'teams');
    const move: Task = { kind: 'move', by, to };
    return at === undefined ? begin(move) : begin({ kind: 'hit', by: at, at: by, approach: 'parting' }, move);
  }
  if (at === undefined)
    return refuse('no-enemy', `${name} must share a square with an enemy to ${action.type}.`, action.type);
  if (action.type === 'attack')
    return begin({ kind: 'hit', by, at, approach: fighter.flanking ? 'side' : 'front' });
  if (fighter.flanking) return refuse('has-the-side', `${name} has the side already.`, 'maneuver');
  return begin({ kind: 'maneuver', by, at });
}

/** Every legal action, with the pass last. */
export function choicesOf(bout: Bout, side: SideId): BoutAction[] {
  const choices: BoutAction[] = [];
  for (const one of standing(bout, side)) {
    const fighter = one.id;
    if (enemyAt(bout, one)) {
      choices.push({ type: 'attack', side, fighter });
      if (!one.flanking) choices.push({ type: 'maneuver', side, fighter });
    }
    for (const to of openSquares(bout, one)) choices.push({ type: 'move', side, fighter, to });
  }
  return [...choices, { type: 'pass', side }];
}
