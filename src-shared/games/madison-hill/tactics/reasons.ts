import { seededDice } from '../../../core/dice/dice';
import type { BattlePlan } from '../../../core/rules/battle-plan';
import type { Reason } from '../../../core/rules/computer-play';
import { isSameJson } from '../../../core/same-json';
import { best } from '../../../core/totals';
import { findUnit, isFighting, unitOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import { READY } from '../../../kit/opponent/deployment-reasons';
import { dutyInWords, remarkOnChange } from '../../../kit/opponent/remarks';
import { taskOf } from '../../../kit/opponent/tasks';
import { frontOf } from '../../../space/block';
import { arcOf } from '../../../space/contact';
import { findPower, type Effect } from '../magic/powers';
import type { Action, Direction } from '../rules/actions';
import { hasFlanks } from '../rules/attacks';
import { evolve } from '../rules/evolve';
import type { Formation } from '../rules/formations';
import { commandsOf, giveOrders } from '../rules/orders';
import { stragglersOf } from '../rules/rally';
import type { State } from '../rules/state';
import { bodyOf, enemiesByRange, isEngine, isHero } from '../rules/units';
import { nameOf, orderInWords, powerName } from '../turn/words';
import { keepToTask, situationOf } from './doctrine';
import { directions } from './drilled';
import { ESTIMATES, foreseen } from './evaluation';
import { profitOn } from './unit-worth';

const FORMING: Record<Formation, string> = {
  block: 'they need to be able to move and fight again',
  line: 'more of them will reach the enemy',
  column: 'there is ground to cover',
  wedge: 'the charge will strike harder',
  ring: 'they will have no flank to lose',
};

const WORKING: Record<Effect['kind'], string> = {
  firepower: 'that is where it will hurt most',
  disrupt: 'one more fright would then break them',
  entangle: 'they must not reach us yet',
  ward: 'the hardest blows are about to fall there',
  raise: 'there are gaps in their ranks',
  heal: 'that is where it will mend most',
  banish: 'the unholy have come close enough',
  bless: 'he has much fighting ahead of him',
  hearten: 'they are close to running',
};

function remarkOn(view: State, { unit: id, order }: Direction): [weight: number, text: string] {
  const unit = unitOf(view, id);
  const { name } = unit;
  const target = order && 'target' in order ? unitOf(view, order.target) : unit;
  const foe =
    enemiesByRange(view, bodyOf(view, unit) ?? unit).find(({ enemy }) => !isHero(enemy))?.enemy ?? unit;
  switch (order?.kind) {
    case 'charge': {
      if (isEngine(target)) return [5, `Charging: ${name} can put an end to ${target.name}.`];
      if (hasFlanks(target) && arcOf(target, frontOf(unit)) !== 'front')
        return [6, `Charging: ${name} can take ${target.name} in the flank.`];
      const why = isInMelee(view, target)
        ? `${target.name} have their hands full`
        : profitOn(view, unit, target) > 0
          ? `the odds against ${target.name} are good`
          : `${target.name} must be pinned down`;
      return [4, `Charging with ${name}: ${why}.`];
    }
    case 'back':
      return [5, `Stepping back with ${name}: it keeps ${foe.name} off for another turn.`];
    case 'form':
      return [3, `Forming ${name} in ${order.formation}: ${FORMING[order.formation]}.`];
    case 'hold':
      return [
        3,
        `Holding with ${name}: ${stragglersOf(view, unit) > 0 ? 'there are stragglers to rally' : `let ${foe.name} do the marching`}.`,
      ];
    case 'shoot':
      return [1, `Shooting at ${target.name}: ${name} will do most harm there.`];
    case 'double':
      return [2, `${name} at the double: they are wanted at the front.`];
    case 'march':
    case 'move':
      if (isHero(unit)) return [1.5, `Moving ${name}: he will be better placed there.`];
      return arcOf(foe, order.to) !== 'front' && hasFlanks(foe)
        ? [3.5, `Working round with ${name}: from there they threaten the flank of ${foe.name}.`]
        : [1.5, `Moving ${name}: impetus would take them to a worse place.`];
    case 'challenge':
      return [4.5, `Challenging: ${name} should get the better of ${target.name}.`];
    case 'join':
      return [2.5, `${name} joins ${target.name}: they need a leader, and he needs shelter.`];
    case 'leave':
      return [
        2.5,
        `${name} steps out of the ranks: a melee is near, and he could do nothing from inside it.`,
      ];
    case undefined:
      return [0, `Leaving ${name} to their impetus.`];
  }
}

/** The doctrine's reason where the order is the doctrine's, and otherwise the sign that weighed most for it. */
function reasonFor(
  view: State,
  direction: Direction,
  orders: readonly Direction[],
  plan: BattlePlan,
): [weight: number, text: string] {
  const { unit: id, order } = direction;
  const unit = unitOf(view, id);
  const { side } = unit;
  const dutiful = directions(view, side, seededDice('doctrine'), plan).filter((it) => it.unit === id);
  if (!order || !isFighting(unit) || order.kind === 'form' || order.kind === 'challenge')
    return remarkOn(view, direction);
  if (isSameJson(dutiful, [direction])) {
    const task = taskOf(plan, unit);
    const isTask = isSameJson(keepToTask(situationOf(view, unit, seededDice('doctrine'), plan)), order);
    return isTask ? [3, dutyInWords(task, order.kind !== 'hold', unit.name)] : remarkOn(view, direction);
  }
  const [chosen = view, other = view] = [orders, [...orders.filter((it) => it.unit !== id), ...dutiful]].map(
    (given) => {
      const plotted = giveOrders(view, side, given);
      return foreseen('events' in plotted ? plotted.events.reduce(evolve, view) : view, side).after;
    },
  );
  const { weighed, weight, says } = remarkOnChange(ESTIMATES, view, chosen, other, id, plan);
  return weighed ? [weight, says(unit.name)] : remarkOn(view, direction);
}

export function explain(view: State, action: Action, plan: BattlePlan): Reason {
  switch (action.type) {
    case 'deploy':
    case 'beginBattle':
      return READY;
    case 'giveOrders': {
      const remarks = action.orders.map((direction) => ({
        direction,
        said: reasonFor(view, direction, action.orders, plan),
      }));
      const chief = best(remarks, ({ said }) => said[0]);
      const details = action.orders.map(
        ({ unit, order }) => `${nameOf(view, unit)}: ${order ? orderInWords(view, order) : 'no order'}`,
      );
      return { text: chief?.said[1] ?? '', pieces: action.orders.map(({ unit }) => unit), details };
    }
    case 'commitOrders':
      return {
        text:
          commandsOf(view, action.side).length > 0
            ? 'Giving the orders as they stand. For a whole plan, ask before any is plotted.'
            : 'No orders: impetus will serve.',
        routine: true,
      };
    case 'pray':
    case 'cast': {
      const effect = findPower(view.options, action.power)?.effect.kind ?? 'firepower';
      const target = effect === 'banish' ? undefined : findUnit(view, action.target ?? '');
      const dice =
        action.type === 'cast' ? `, with ${['one die', 'two dice', 'three dice'][action.dice - 1]}` : '';
      const text = `${nameOf(view, action.unit)}: ${powerName(view, action.power)}${target ? ` on ${target.name}` : ''}${dice}, since ${WORKING[effect]}.`;
      return { text, pieces: [action.unit, ...(target ? [target.id] : [])], routine: true };
    }
    case 'endMagic':
      return { text: 'Passing: nothing is worth the favor, or the risk.', routine: true };
    case 'counter':
      return {
        text:
          action.unit === null
            ? 'Letting it through: our own spell is worth more.'
            : 'Countering: that spell would cost us more than ours would gain.',
        routine: action.unit === null,
      };
  }
}
