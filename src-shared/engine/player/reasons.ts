import type { BattlePlan } from '../../core/rules/battle-plan';
import type { Reason } from '../../core/rules/computer-play';
import { findUnit, unitOf } from '../../kit/forces';
import { reasonForArmyMove } from '../../kit/opponent/army-orders';
import { READY } from '../../kit/opponent/deployment-reasons';
import { dutyInWords } from '../../kit/opponent/remarks';
import { taskOf } from '../../kit/opponent/tasks';
import { blockAt } from '../../space/block';
import { distance } from '../../space/pose';
import { isWithdrawal } from '../file/procedure-rules';
import { marchingIn } from '../rules/marching';
import { actionsLeft } from '../rules/offers';
import type { Action, Unit } from '../rules/state';
import { manoeuvresOf, marginAgainst } from './estimates';
import { formationFor, formationOf } from './forming';
import type { Outlook } from './outlook';
import { Places } from './places';

function reasonForMove(
  outlook: Outlook,
  unit: Unit,
  { to }: Extract<Action, { type: 'reposition' }>['moves'][number],
  plan: BattlePlan,
): Reason {
  const { knowledge, referee, state, ground } = outlook;
  const places = new Places(outlook, unit, distance(unit, to) / ground.scale + 1);
  const arsenal = knowledge.arsenalOf(knowledge.later[state.stage] ?? [], actionsLeft(referee, state, unit));
  const [here, there] = [
    places.weigh(unit, false, arsenal),
    places.weigh(blockAt(unit, to), false, knowledge.everything),
  ];
  const { goal } = places;
  if (there.strike && there.strike.gain > (here.strike?.gain ?? 0)) {
    const { unit: enemy } = there.strike.foe;
    const arc = referee.arcOf(enemy, blockAt(unit, to)) > 0 ? ', clear of their front' : '';
    return {
      text: `${unit.name}: from there we can get at ${enemy.name}${arc}.`,
      pieces: [unit.id, enemy.id],
    };
  }
  if (there.threat < 0.8 * here.threat)
    return { text: `${unit.name}: there the enemy can do us less harm.`, pieces: [unit.id] };
  if (!goal || distance(to, goal.at) >= distance(unit, goal.at))
    return { text: `${unit.name}: looking for a better place.`, pieces: [unit.id], routine: true };
  if (goal.foe)
    return { text: `${unit.name}: making for ${goal.foe.unit.name}.`, pieces: [unit.id], routine: true };
  return { text: dutyInWords(taskOf(plan, unit), true, unit.name), pieces: [unit.id] };
}

function reasonForAnswer(
  { knowledge, referee, state }: Outlook,
  { name }: Extract<Action, { type: 'answer' }>,
): Reason {
  const [task] = state.tasks;
  if (task?.kind === 'result')
    return {
      text:
        name === null
          ? 'Keeping the reroll: we may need it more later.'
          : 'Rerolling: it could hardly go worse.',
    };
  if (task?.kind !== 'reactions' || task.only === undefined)
    return { text: name === null ? 'No reaction would pay.' : `"${name}" suits us best.`, routine: true };
  const unit = unitOf(state, task.units[0] ?? '');
  const runs = referee.game.reactions.some((it) => it.name === name && isWithdrawal(it.action));
  const holds = marginAgainst(knowledge, state, unitOf(state, task.enemy), unit) < 0;
  const standing = holds
    ? 'standing, since we can hold our own'
    : 'the odds are poor, but we will not give up the ground';
  const why =
    name === null
      ? standing
      : runs
        ? `${name}, being worth more out of that fight`
        : `${name}, to meet the charge`;
  return { text: `${unit.name}: ${why}.`, pieces: [unit.id] };
}

/** Why an order is a good one, from the same estimates by which it was chosen. */
export function reasonFor(outlook: Outlook, order: Action, plan: BattlePlan): Reason {
  const { knowledge, referee, state } = outlook;
  if (order.type === 'chooseOrder')
    return {
      text: order.moveFirst
        ? 'Moving first: there is a blow to strike, or to forestall.'
        : 'Moving second: let them show their hand.',
    };
  if (order.type === 'aim' || order.type === 'shoot')
    return { text: 'Shooting as aimed: hits count most when they fall together.', routine: true };
  const marches = marchingIn(referee)?.way.moverIn(state) === order.side;
  if (order.type === 'move' || (order.type === 'endPhase' && marches))
    return reasonForArmyMove(
      manoeuvresOf(knowledge),
      state,
      order.type === 'move' ? order : { ...order, type: 'endMovement' },
      plan,
    );
  if (order.type === 'endPhase') return { text: 'That is all for now.', routine: true };
  if (order.type === 'answer') return reasonForAnswer(outlook, order);
  if (order.type === 'reposition') {
    const [move] = order.moves;
    return move
      ? reasonForMove(outlook, unitOf(state, move.unit), move, plan)
      : { text: 'Advancing.', routine: true };
  }
  if (!('unit' in order)) return READY;
  const unit = unitOf(state, order.unit);
  const about = (text: string): Reason => ({
    text: `${unit.name}: ${text}.`,
    pieces: [unit.id],
    routine: true,
  });
  if (order.type === 'activate') return about('this unit is needed most');
  if (order.type === 'finish') return about('nothing that it could do now would pay');
  const [action, target] = [
    referee.game.actions.find(({ name }) => name === order.action),
    findUnit(state, order.target ?? ''),
  ];
  const formation = action && formationOf(action);
  if (formation)
    return { ...about(`into ${formation}, ${formationFor(knowledge, state, unit).why}`), routine: false };
  if (action?.kind === 'board') return about('there is a long way to go');
  if (action?.kind === 'unload') return about('this is far enough');
  if (action?.kind !== 'attack' || !target) return about(`"${order.action}" should leave it fitter to fight`);
  const { distance: gap } = referee.attackSituation(state, unit, target);
  const exchange = knowledge.worth.bestAt(
    [action],
    referee.stanceOf(state, unit),
    referee.stanceOf(state, target),
    gap,
    referee.arcOf(target, unit),
    state.turn,
  );
  const odds =
    !exchange || exchange.taken <= 0
      ? 'at no risk to us'
      : exchange.dealt > 1.2 * exchange.taken
        ? 'with the odds on our side'
        : 'though it may cost us as dear';
  return { ...about(`"${order.action}" on ${target.name}, ${odds}`), pieces: [unit.id, target.id] };
}
