import { Dice } from '../../../core/dice/dice';
import { present } from '../../../core/refusal';
import type { BattlePlan } from '../../../core/rules/battle-plan';
import type { Reason } from '../../../core/rules/computer-play';
import type { SideId } from '../../../core/side';
import type { Temperament } from '../../../core/temperament';
import { nearestEnemy, unitOf, unitsOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import { armyMove, armyMoveParts, reasonForArmyMove } from '../../../kit/opponent/army-orders';
import { READY } from '../../../kit/opponent/deployment-reasons';
import { chanceOfWinning, readingsOf } from '../../../kit/opponent/evaluation';
import { opponentWith } from '../../../kit/opponent/opponent';
import { prospectsOf } from '../../../kit/opponent/prospects';
import { bearing, towards } from '../../../space/pose';
import { questionOf } from '../rules/choices';
import { blowsWorth, meleeWorth } from '../rules/combat-estimates';
import { doctrineOf, doctrinesFor } from '../rules/doctrines';
import { targetsOf } from '../rules/fire';
import { canCharge, enemiesInReach, quarriesOf } from '../rules/melee';
import { hatchBarred, orderTowards } from '../rules/movement';
import { DOCTRINE_WORDS } from '../rules/options';
import { standingsOf } from '../rules/setup';
import type { Action, Raygun, State } from '../rules/state';
import { aimingParts, aimsWorth } from './aiming';
import { bestCall } from './calls';
import { hatchChange, MANOEUVRES } from './doctrine';
import { ESTIMATES } from './estimates';

/** The least that a charge must promise, in models. */
const BOLDNESS: Record<Temperament | 'even', number> = { even: 0.5, bold: -1, wary: 2, cunning: 1 };

function bestCharge(view: State, side: SideId, floor: number): Action | undefined {
  const charges = unitsOf(view, side).flatMap((unit) =>
    enemiesInReach(view, unit).map((enemy) => ({
      unit,
      enemy,
      // An enemy who is fighting already is left to those who have him, if there is another.
      worth: isInMelee(view, enemy) ? blowsWorth(view, unit, enemy) / 3 : meleeWorth(view, unit, enemy),
    })),
  );
  const chosen = charges
    .sort((a, b) => b.worth - a.worth)
    .find(({ unit, enemy, worth }) => worth > floor && canCharge(view, unit, enemy));
  return chosen && { type: 'charge', side, unit: chosen.unit.id, target: chosen.enemy.id };
}

function drilled(view: State, side: SideId, _dice: Dice, plan: BattlePlan): Action {
  switch (present(questionOf(view), 'choice').about) {
    case 'deployment':
      return { type: 'beginBattle', side };
    case 'doctrines':
      return bestCall(view, side) ?? { type: 'endDoctrines', side };
    case 'movement':
      return hatchChange(view, side) ?? armyMove(MANOEUVRES, view, side, plan);
    case 'shooting':
      return { type: 'shoot', side };
    case 'charges':
      return bestCharge(view, side, BOLDNESS[plan.temperament ?? 'even']) ?? { type: 'endCharges', side };
  }
}

export function candidates(view: State, side: SideId): Action[] {
  const { about } = present(questionOf(view), 'choice');
  const own = unitsOf(view, side).flatMap((unit): Action[] => {
    const whose = { side, unit: unit.id };
    if (about === 'doctrines')
      return doctrinesFor(view, unit).map((doctrine) => ({ type: 'call', ...whose, doctrine }));
    if (about === 'charges')
      return quarriesOf(view, unit).map(({ id }) => ({ type: 'charge', ...whose, target: id }));
    if (about === 'shooting')
      return targetsOf(view, unit, 'shooting')
        .slice(1, 2)
        .map(({ id }) => ({ type: 'aim', ...whose, target: id }));
    if (about !== 'movement' || unit.turn.origin) return [];
    const nearest = nearestEnemy(view, unit);
    const [toward, open] = [nearest ? bearing(unit, nearest) : unit.facing, !unit.unbuttoned];
    const orders = [0, 60, -60].flatMap(
      (turn) => orderTowards(view, unit, towards(unit, toward + turn, 100)) ?? [],
    );
    return [
      ...orders.map((order): Action => ({ type: 'move', side, orders: [order] })),
      ...(hatchBarred(unit, open) ? [] : [{ type: 'hatch' as const, ...whose, open }]),
    ];
  });
  return [{ type: ENDINGS[about], side }, ...own];
}

/** The action that ends each kind of choice. */
const ENDINGS = {
  deployment: 'beginBattle',
  doctrines: 'endDoctrines',
  movement: 'endMovement',
  shooting: 'shoot',
  charges: 'endCharges',
} as const;

function explain(view: State, action: Action, plan: BattlePlan): Reason {
  const name = (id: string): string => unitOf(view, id).name;
  switch (action.type) {
    case 'deploy':
    case 'beginBattle':
      return READY;
    case 'call': {
      const text = `${doctrineOf(view, action.doctrine).name} for ${name(action.unit)}. ${DOCTRINE_WORDS[action.doctrine]}`;
      return { text, pieces: [action.unit], routine: true };
    }
    case 'endDoctrines':
      return { text: 'No other doctrine is worth its points.', routine: true };
    case 'hatch': {
      const why = action.open ? 'unbuttons: no rifle can reach it' : 'buttons up: it is within rifle shot';
      return { text: `${name(action.unit)} ${why}.`, pieces: [action.unit] };
    }
    case 'move':
    case 'endMovement':
      return reasonForArmyMove(MANOEUVRES, view, action, plan);
    case 'aim':
    case 'shoot':
      return { text: 'Firing as aimed: where it hurts most, and the nearest first.', routine: true };
    case 'charge':
      return {
        text: `${name(action.unit)} at ${name(action.target)}: we have the better of it hand to hand.`,
        pieces: [action.unit, action.target],
      };
    case 'endCharges':
      return { text: 'No other charge would pay.', routine: true };
  }
}

const HITS = ['raygun.fire', 'raygun.melee'];

export const OPPONENT = opponentWith<Raygun>({
  strengthsIn: () => ESTIMATES,
  drilled,
  habits: {
    'no-doctrines': {
      name: 'Calls no doctrines',
      choose: (view, side, dice, plan) =>
        questionOf(view)?.about === 'doctrines'
          ? { type: 'endDoctrines', side }
          : drilled(view, side, dice, plan),
    },
  },
  parts(view, side, plan) {
    const about = questionOf(view)?.about;
    if (about === 'shooting') return aimingParts(view, side);
    if (about === 'charges')
      return [{ vary: () => [], rash: (action) => bestCharge(view, side, -Infinity) ?? action }];
    return about === 'movement' && !hatchChange(view, side)
      ? armyMoveParts(MANOEUVRES, view, side, plan)
      : [];
  },
  evaluate: (state, side, plan) =>
    state.phase === 'shooting' && state.playing === side
      ? prospectsOf(state, standingsOf(state), side, aimsWorth(state), 2 * ESTIMATES.round)
      : chanceOfWinning(ESTIMATES, state, side, plan),
  readings: (state, side, plan, piece) => readingsOf(ESTIMATES, state, side, plan, piece),
  lapses: 1,
  isExchangeOver: () => true,
  isSearchOver: (from, now) =>
    now.turn > from.turn &&
    now.playing === from.playing &&
    now.phase === 'movement' &&
    now.waiting.length === 0,
  samples: 1,
  stepsPerPart: 1600,
  explain,
  handicaps: [
    { description: 'Rerolls 1s to hit.', tests: HITS, modifier: { reroll: 'ones' } },
    { description: 'Hits one easier.', tests: HITS, modifier: { add: 1 } },
  ],
});
