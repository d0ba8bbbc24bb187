import { present } from '../../../core/refusal';
import type { SideId } from '../../../core/side';
import type { Reason, Tactics } from '../../../core/tactics';
import type { Temperament } from '../../../core/temperament';
import { best, total } from '../../../core/totals';
import { listed } from '../../../core/words';
import { isFighting, opponentOf, unitOf, unitsOf } from '../../../field/forces';
import { prospectsOf, tasteOf } from '../../../field/prospects';
import { actingNow, loansOpen } from '../activation';
import { veiled } from '../secrecy';
import {
  isPace,
  isSuppressed,
  MOVES,
  type Action,
  type Deed,
  type Firefight,
  type Man,
  type State,
} from '../state';
import { mayWithdraw, questionOf, standingsOf } from '../turn';
import { DEED_NAMES } from '../words';
import { movingOrders, standingOrders, takingCover } from './choices';
import { situationOf, type Situation } from './situation';
import { worthOfOrder, worthOfPlace, type Weights } from './worth';

/** The drill book: get on, keep to cover, and shoot at what shows. */
const DOCTRINE: Weights = {
  kill: 1,
  pin: 0.22,
  risk: 0.62,
  blind: 0.18,
  exposed: 0.44,
  unknown: 0.26,
  angle: 0.16,
  reach: 0.05,
  bombed: 0,
  next: 0,
  overwatch: 0.1,
  progress: 0.06,
  haste: 0.2,
  grenade: 0.03,
  crowd: 0.01,
};

/** Found by playing veterans with weights drawn by lot against drilled players, and moving towards those who won. */
const EXPERIENCE: Weights = {
  kill: 1,
  pin: 0.25,
  risk: 0.7,
  blind: 0.17,
  exposed: 0.55,
  unknown: 0.35,
  angle: 0.16,
  reach: 0.05,
  bombed: 0.18,
  next: 0.2,
  overwatch: 0.11,
  progress: 0.04,
  haste: 0.17,
  grenade: 0.03,
  crowd: 0.01,
};

/** A veteran weighs so many of his best orders in full. */
const SHORT_LIST = 6;

function tempered(weights: Weights, temperament: Temperament | undefined): Weights {
  const { dealt, taken, flank } = tasteOf(temperament);
  const { kill, risk, exposed, unknown, angle } = weights;
  return {
    ...weights,
    kill: kill * dealt,
    risk: risk * taken,
    exposed: exposed * taken,
    unknown: unknown * taken,
    angle: angle * flank,
  };
}

export function acting(view: State, side: SideId): { situation: Situation; man: Man } {
  const state = veiled(view, side);
  const man = unitOf(state, present(actingNow(view)[0], 'man to act').id);
  return { situation: situationOf(state, man), man };
}

/** He gives up a fight that he is losing by three men or more. */
function isBeaten(view: State, side: SideId): boolean {
  const lostBy = (whose: SideId): number =>
    total(view.units, (man) => Number(man.side === whose && man.status === 'lost'));
  return mayWithdraw(view, side) && lostBy(side) >= lostBy(opponentOf(view, side)) + 3;
}

export function drilled(view: State, side: SideId, temperament?: Temperament): Action {
  switch (present(questionOf(view), 'choice').about) {
    case 'deployment': {
      const placements = takingCover(view, side);
      return placements.length > 0 ? { type: 'deploy', side, placements } : { type: 'beginBattle', side };
    }
    case 'lending':
      return { type: 'lend', side, unit: present(loansOpen(view, side)[0], 'loan').man.id };
    case 'action': {
      if (isBeaten(view, side)) return { type: 'withdraw', side };
      const { situation, man } = acting(view, side);
      const weights = tempered(DOCTRINE, temperament);
      const orders = [
        ...standingOrders(situation, man),
        ...movingOrders(situation, man, ['advance', 'sprint']),
      ];
      return {
        type: 'act',
        side,
        orders: [
          present(
            best(orders, (order) => worthOfOrder(situation, weights, man, order)),
            'order',
          ),
        ],
      };
    }
  }
}

/** Of his moves, so many are offered to a player at random. */
const MOVES_OFFERED = 4;

export function candidates(view: State, side: SideId): Action[] {
  switch (present(questionOf(view), 'choice').about) {
    case 'deployment':
      return [{ type: 'beginBattle', side }];
    case 'lending':
      return [
        { type: 'endLending', side },
        ...loansOpen(view, side).map(({ man }): Action => ({ type: 'lend', side, unit: man.id })),
      ];
    case 'action': {
      const { situation, man } = acting(view, side);
      const moves = movingOrders(situation, man, MOVES);
      const offered = moves.filter((_, at) => at % Math.ceil(moves.length / MOVES_OFFERED) === 0);
      return [
        ...[...standingOrders(situation, man), ...offered].map((order): Action => ({
          type: 'act',
          side,
          orders: [order],
        })),
        ...(man.turn.waited ? [] : [{ type: 'wait', side } as const]),
      ];
    }
  }
}

/** A man who means to move does better to wait, until friends have given their fire and the enemy has spent his reactions. */
function patiently(view: State, side: SideId, temperament?: Temperament): Action {
  const usual = drilled(view, side, temperament);
  const [order] = usual.type === 'act' ? usual.orders : [];
  return order && isPace(order.deed) && !unitOf(view, order.unit).turn.waited
    ? { type: 'wait', side }
    : usual;
}

function otherWays(view: State, side: SideId): Action[] {
  const { situation, man } = acting(view, side);
  const orders = [
    ...standingOrders(situation, man),
    ...movingOrders(situation, man, ['advance', 'sprint']),
    ...movingOrders(situation, man, ['crawl']),
  ];
  return orders
    .map((order) => ({ order, worth: worthOfOrder(situation, EXPERIENCE, man, order) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, SHORT_LIST)
    .map(({ order }) => ({ type: 'act', side, orders: [order] }));
}

/** An order that has just been given is weighed by itself. Otherwise it is where each man stands, and who is suppressed. */
function evaluate(whole: State, side: SideId, temperament?: Temperament): number {
  const state = veiled(whole, side);
  const weights = tempered(EXPERIENCE, temperament);
  const [task] = state.tasks;
  const worthOf = (man: Man): number => {
    const situation = situationOf(state, man);
    return task
      ? worthOfOrder(situation, weights, man, task.order, true)
      : worthOfPlace(situation, weights, man, situation.survey.spot(man), man.deed) / 2;
  };
  const pinned = total(state.units, (man) =>
    isFighting(man) && isSuppressed(state, man) ? (man.side === side ? -1 : 1) : 0,
  );
  const edge =
    weights.pin * pinned + total(task ? [unitOf(state, task.order.unit)] : unitsOf(state, side), worthOf);
  return prospectsOf(state, standingsOf(state), side, edge, 1);
}

const WHY: Record<Deed, string> = {
  sprint: 'it is worth the dash',
  advance: 'there is a better place within a bound',
  crawl: 'he can get there with his head down',
  edge: 'he can see round the corner without showing himself',
  aim: 'one careful shot has the best chance',
  suppress: 'a burst will keep their heads down, or do worse',
  grenade: 'their cover is no help against it',
  watch: 'let them show themselves first',
  cover: 'there is nothing to gain by showing himself',
};

function explain(view: State, action: Action): Reason {
  switch (action.type) {
    case 'deploy':
      return {
        text: 'Into cover before the first shot.',
        pieces: action.placements.map(({ unit }) => unit),
        routine: true,
      };
    case 'lend':
      return {
        text: `A die for ${unitOf(view, action.unit).name}: it does most good there.`,
        pieces: [action.unit],
        routine: true,
      };
    case 'wait':
      return { text: 'Waiting: covering fire first, and then the move.', routine: true };
    case 'withdraw':
      return { text: 'Withdrawing: there is nothing to gain but more casualties.' };
    case 'act': {
      const { unit, deed, targets = [] } = present(action.orders[0], 'order');
      const whom = targets.length > 0 ? ` at ${listed(targets.map((id) => unitOf(view, id).name))}` : '';
      return {
        text: `${unitOf(view, unit).name}, ${DEED_NAMES[deed].toLowerCase()}${whom}: ${WHY[deed]}.`,
        pieces: [unit, ...targets],
        routine: deed !== 'grenade',
      };
    }
    default:
      return { text: 'Ready as we are.', routine: true };
  }
}

export const TACTICS: Tactics<Firefight> = {
  opening: (view, side, _dice, temperament) => patiently(view, side, temperament),
  parts(view, side) {
    if (questionOf(view)?.about !== 'action' || isBeaten(view, side)) return [];
    const unit = present(actingNow(view)[0], 'man to act');
    const idle: Deed = isSuppressed(view, unit) ? 'cover' : 'watch';
    return [
      {
        vary: (plan) => (plan.type === 'wait' ? [] : otherWays(view, side)),
        neglect: () => ({ type: 'act', side, orders: [{ unit: unit.id, deed: idle }] }),
      },
    ];
  },
  evaluate,
  isExchangeOver: () => true,
  isSearchOver: (from, now) => now.turn > from.turn,
  samples: 1,
  stepsPerPart: 900,
  explain,
  handicaps: [
    {
      description: 'One more die to spot and to react.',
      tests: ['firefight.spot', 'firefight.react'],
      modifier: { dice: 1 },
    },
    {
      description: 'One more cover die against every hit.',
      tests: ['firefight.cover'],
      modifier: { dice: 1 },
    },
  ],
};
