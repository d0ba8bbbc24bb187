import type { Dice } from '../../../core/dice/dice';
import { present } from '../../../core/refusal';
import type { BattlePlan } from '../../../core/rules/battle-plan';
import type { Reason } from '../../../core/rules/computer-play';
import type { SideId } from '../../../core/side';
import { unitOf, unitsOf } from '../../../kit/forces';
import { bestCharge } from '../../../kit/march/doctrine';
import { simpleMoves } from '../../../kit/march/manoeuvres';
import { movableUnits } from '../../../kit/march/reach';
import type { Order } from '../../../kit/march/steps';
import { isInMelee } from '../../../kit/melee';
import {
  armyMove,
  armyMoveParts,
  hasGivenOrders,
  reasonForArmyMove,
} from '../../../kit/opponent/army-orders';
import { READY } from '../../../kit/opponent/deployment-reasons';
import { chanceOfWinning, readingsOf } from '../../../kit/opponent/evaluation';
import { opponentWith } from '../../../kit/opponent/opponent';
import { awaitsOrder } from '../rules/command';
import { MOVEMENT_RULES } from '../rules/movement';
import { POWER_IDS, type Action, type Generals, type PowerId, type State } from '../rules/state';
import { questionOf } from '../rules/turn';
import { offersOf } from '../rules/usable-powers';
import { conductFor, orderFor, powerFor, springFor, springsOpen } from './command-choices';
import { ESTIMATES, MANOEUVRES } from './estimates';
import { ambushesOpen, bidFor, mostToBid, stratagemFor, swapsOpen } from './preparations';

/** The charge that a power has just opened to a unit. */
function followThrough(view: State, side: SideId): Action | undefined {
  for (const unit of unitsOf(view, side)) {
    const opened =
      unit.turn.powers.some((power) => power === 'commit' || power === 'envelop' || power === 'open') &&
      !isInMelee(view, unit);
    const sally = opened && bestCharge(ESTIMATES, view, unit, 0);
    if (sally) return { type: 'move', side, orders: [{ unit: unit.id, steps: sally.move.steps }] };
  }
  return undefined;
}

function beforeMoving(view: State, side: SideId, plan: BattlePlan): Action | undefined {
  if (hasGivenOrders(MANOEUVRES, view, side, plan)) return undefined;
  return springFor(view, side) ?? orderFor(view, side) ?? powerFor(view, side, POWER_IDS, false);
}

function afterMoving(view: State, side: SideId): Action | undefined {
  return followThrough(view, side) ?? powerFor(view, side, POWER_IDS, true) ?? conductFor(view, side);
}

/** With `spends` false he is the general who never uses a point. */
function drilled(view: State, side: SideId, dice: Dice, plan: BattlePlan, spends: boolean = true): Action {
  switch (present(questionOf(view), 'choice').about) {
    case 'bid':
      return spends ? bidFor(view, side, dice) : { type: 'bid', side, points: 0 };
    case 'deployment':
      return { type: 'beginBattle', side };
    case 'stratagems':
      return spends ? stratagemFor(view, side) : { type: 'endStratagems', side };
    case 'order':
      return { type: 'chooseOrder', side, moveFirst: plan.temperament === 'bold' };
    case 'inspire':
      return { type: 'inspire', side, reroll: spends && view.wavering?.result !== 'gives-ground' };
    case 'movement': {
      const first = spends ? beforeMoving(view, side, plan) : orderFor(view, side);
      const move = first ?? armyMove(MANOEUVRES, view, side, plan);
      return move.type === 'endMovement'
        ? ((spends ? afterMoving(view, side) : conductFor(view, side)) ?? move)
        : move;
    }
  }
}

export function candidates(view: State, side: SideId): Action[] {
  switch (present(questionOf(view), 'choice').about) {
    case 'bid':
      return Array.from({ length: (view.purses[side] ?? 0) + 1 }, (_, points) => ({
        type: 'bid',
        side,
        points,
      }));
    case 'deployment':
      return [{ type: 'beginBattle', side }];
    case 'stratagems': {
      // A swap that costs nothing could be made for ever.
      const swaps = view.options.swapCost > 0 ? swapsOpen(view, side).slice(0, 2) : [];
      return [
        { type: 'endStratagems', side },
        ...ambushesOpen(view, side).slice(-1),
        ...swaps.map(({ action }) => action),
      ];
    }
    case 'order':
      return [true, false].map((moveFirst) => ({ type: 'chooseOrder', side, moveFirst }));
    case 'inspire':
      return [true, false].map((reroll) => ({ type: 'inspire', side, reroll }));
    case 'movement':
      return [
        { type: 'endMovement', side },
        ...simpleMoves(
          MOVEMENT_RULES,
          view,
          movableUnits(MOVEMENT_RULES, view)
            .map((id) => unitOf(view, id))
            .filter(({ turn }) => turn.origin === null),
        ),
        ...POWER_IDS.flatMap((power) =>
          offersOf(view, side, power)
            .slice(0, 1)
            .map(({ action }) => action),
        ),
        ...springsOpen(view, side)
          .slice(0, 1)
          .map(({ action }) => action),
        ...unitsOf(view, side).flatMap((unit): Action[] =>
          awaitsOrder(view, unit) ? [{ type: 'order', side, units: [unit.id] }] : [],
        ),
      ];
  }
}

const WHY: Record<PowerId, string> = {
  commit: 'now is the time for them',
  relieve: 'they have done their share',
  feign: 'let the enemy come on in disorder',
  bend: 'better to bend than to break',
  open: 'they need the room',
  envelop: 'the flank is open',
  rally: 'they must hold a little longer',
};

function explain(view: State, action: Action, plan: BattlePlan): Reason {
  const about = (id: string, text: string): Reason => ({
    text: `${unitOf(view, id).name}: ${text}.`,
    pieces: [id],
  });
  switch (action.type) {
    case 'deploy':
    case 'beginBattle':
    case 'endStratagems':
      return READY;
    case 'bid':
      return { text: 'Bid what is not needed for stratagems: it pays to deploy last.', routine: true };
    case 'swap':
      return about(action.unit, `they will do better in the place of ${unitOf(view, action.other).name}`);
    case 'ambush':
      return about(action.unit, 'horse are worth most where they are least expected');
    case 'spring':
      return about(action.unit, 'the enemy has come far enough');
    case 'chooseOrder':
      return {
        text: action.moveFirst
          ? 'Moving first: we shall strike the first blow.'
          : 'Moving second: let them show their hand.',
      };
    case 'usePower':
      return { ...about(action.unit, WHY[action.power]), routine: action.power === 'rally' };
    case 'order':
      return {
        text: 'The division is ordered on together: one roll moves them all.',
        pieces: action.units,
        routine: true,
      };
    case 'ride':
      return about(action.unit, 'they are too worn to carry their general');
    case 'lead':
      return about(
        action.unit,
        action.leading ? 'their general may turn this fight' : 'their general has risked enough',
      );
    case 'inspire':
      return {
        text: action.reroll
          ? 'Inspiring them: that result would cost more than a point.'
          : 'Keeping the point: it is only a step back.',
        routine: true,
      };
    case 'move':
    case 'endMovement':
      return reasonForArmyMove(MANOEUVRES, view, action, plan);
  }
}

const BLOWS = ['generals.melee', 'generals.shooting'];

export const OPPONENT = opponentWith<Generals>({
  strengthsIn: () => ESTIMATES,
  drilled,
  habits: {
    miser: {
      name: 'Never spends a point',
      choose: (view, side, dice, plan) => drilled(view, side, dice, plan, false),
    },
  },
  // Moving second in every turn is worth more than a swap.
  opening: (view, side, dice, plan) =>
    questionOf(view)?.about === 'bid'
      ? { type: 'bid', side, points: mostToBid(view, side) }
      : drilled(view, side, dice, plan),
  // He leaves his deployment alone, since its supports and his generals' reach count for more than any match-up.
  parts(view, side, plan) {
    if (questionOf(view)?.about !== 'movement') return [];
    const first = beforeMoving(view, side, plan);
    // A beginner forgets that he has powers.
    if (first?.type === 'usePower')
      return [{ vary: () => [], neglect: () => armyMove(MANOEUVRES, view, side, plan) }];
    if (first) return [];
    // With no unit to move he may have chosen something else, which has no parts.
    return armyMoveParts<Generals, State, Order>(MANOEUVRES, view, side, plan).map(
      ({ piece, vary, rash }) => ({
        piece,
        vary: (action) => (action.type === 'move' ? vary(action) : []),
        rash: (action) => (action.type === 'move' && rash ? rash(action) : action),
      }),
    );
  },
  evaluate: (state, side, plan) => chanceOfWinning(ESTIMATES, state, side, plan),
  readings: (state, side, plan, piece) => readingsOf(ESTIMATES, state, side, plan, piece),
  isExchangeOver: () => true,
  isSearchOver: (from, now) => now.turn > from.turn && now.phase === 'shooting',
  samples: 1,
  lapses: 2,
  stepsPerPart: 380,
  explain,
  handicaps: [
    { description: 'Rerolls 1s in melee and shooting.', tests: BLOWS, modifier: { reroll: 'ones' } },
    { description: 'One more die in melee and shooting.', tests: BLOWS, modifier: { dice: 1 } },
  ],
});
