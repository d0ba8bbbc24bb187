// An order to march, and the reactions of those who are charged by it.
import { refuse } from '../../core/rules/rules';
import { enemiesOf, unitOf } from '../../kit/forces';
import { marchAll } from '../../kit/march/march';
import type { MoveAction, Refusing } from '../../kit/march/steps';
import { frontsOf, isInMelee } from '../../kit/melee';
import { provoking } from './deeds';
import { mark } from './effects';
import type { Recorder } from './evolve';
import { marchingIn } from './marching';
import type { Referee } from './referee';
import type { State, Task, Unit } from './state';
import { goOn } from './tasks';

/** The unit that it has reached goes through the game's reactions to a charge, in their order. */
export function reactionsTo({ game }: Referee, state: State, charger: Unit): Task[] {
  const quarry = charger.turn.charged ? frontsOf(state, charger)[0]?.enemy : undefined;
  return game.reactions.flatMap(({ name: only, to }): Task[] =>
    quarry && to === 'charge' ? [{ kind: 'reactions', to, enemy: charger.id, units: [quarry.id], only }] : [],
  );
}

/** Unless charges have a phase of their own, each unit that was not in a melee already reacts at once, to the first who charged it. */
export function marchUnits(referee: Referee, recorder: Recorder, order: MoveAction): Refusing | null {
  const { state: before } = recorder;
  const { game } = referee;
  const way = marchingIn(referee)?.way;
  if (way?.moverIn(before) !== order.side)
    return refuse('out-of-turn', 'Units do not march in this phase.', 'turn');
  const moves = marchAll(way, before, order);
  if ('refusal' in moves) return moves;
  recorder.record(...moves.events);
  const clears = game.markers.flatMap(({ name, untilMoved }) => (untilMoved ? [name] : []));
  const met = new Set<string>();
  const isImmediate = !game.phases.some(({ kind }) => kind === 'charges');
  const tasks = moves.events.flatMap(({ unit: id, charge }) => {
    mark(referee, recorder, unitOf(recorder.state, id), { gets: [], clears });
    const { state } = recorder;
    const isFresh =
      isImmediate && charge && !met.has(charge.enemy) && !isInMelee(before, unitOf(before, charge.enemy));
    if (charge) met.add(charge.enemy);
    return [
      ...(isFresh ? reactionsTo(referee, state, unitOf(state, id)) : []),
      ...provoking(referee, 'move', id, () => enemiesOf(state, order.side)),
    ];
  });
  goOn(referee, recorder, tasks);
  return null;
}
