import { present } from '../../../core/refusal';
import type { Reason, Tactics } from '../../../core/rules/computer-play';
import type { SideId } from '../../../core/side';
import type { Temperament } from '../../../core/temperament';
import { best } from '../../../core/totals';
import { hasMarched } from '../../../kit/bodies/doctrine';
import { READY, redeploying } from '../../../kit/deployment-reasons';
import { enemiesOf, unitOf, unitsOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import { bearing, distance, towards } from '../../../space/pose';
import { questionOf } from '../rules/choices';
import { blowsWorth, meleeWorth } from '../rules/combat-estimates';
import { doctrineOf, doctrinesFor } from '../rules/doctrines';
import { targetsOf } from '../rules/fire';
import { quarriesOf } from '../rules/melee';
import { hatchBarred, orderTowards } from '../rules/movement';
import { DOCTRINE_WORDS } from '../rules/options';
import type { Action, Raygun, State } from '../rules/state';
import { bestCall } from './calls';
import { forceMove, hatchChange } from './doctrine';
import { evaluate } from './evaluation';
import { aimingParts, movementParts } from './variations';

/** The least that a charge must promise, in models. */
const BOLDNESS: Record<Temperament | 'even', number> = { even: 0.5, bold: -1, wary: 2, cunning: 1 };

function bestCharge(view: State, side: SideId, floor: number): Action | undefined {
  const charges = unitsOf(view, side).flatMap((unit) =>
    quarriesOf(view, unit).map((enemy) => ({
      action: { type: 'charge', side, unit: unit.id, target: enemy.id } as const,
      // An enemy who is fighting already is left to those who have him, if there is another.
      worth: isInMelee(view, enemy) ? blowsWorth(view, unit, enemy) / 3 : meleeWorth(view, unit, enemy),
    })),
  );
  return best(
    charges.filter(({ worth }) => worth > floor),
    ({ worth }) => worth,
  )?.action;
}

export function drilled(view: State, side: SideId, temperament?: Temperament): Action {
  switch (present(questionOf(view), 'choice').about) {
    case 'deployment':
      return { type: 'beginBattle', side };
    case 'doctrines':
      return bestCall(view, side) ?? { type: 'endDoctrines', side };
    case 'movement':
      if (hasMarched(view, side)) return hatchChange(view, side) ?? { type: 'endMovement', side };
      return hatchChange(view, side) ?? forceMove(view, side, temperament);
    case 'shooting':
      return { type: 'shoot', side };
    case 'charges':
      return bestCharge(view, side, BOLDNESS[temperament ?? 'even']) ?? { type: 'endCharges', side };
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
    const nearest = best(enemiesOf(view, side), (enemy) => -distance(unit, enemy));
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

function explain(view: State, action: Action): Reason {
  const name = (id: string): string => unitOf(view, id).name;
  switch (action.type) {
    case 'deploy':
      return redeploying(view, action.placements);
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
      return {
        text: 'Moving: blades to close quarters, and guns to where they have a shot.',
        pieces: action.orders.map(({ unit }) => unit),
      };
    case 'endMovement':
      return hasMarched(view, action.side)
        ? { text: 'That is all for this turn.', routine: true }
        : { text: 'Standing fast: halted, every gun tells.' };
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

export const TACTICS: Tactics<Raygun> = {
  parts(view, side) {
    const about = questionOf(view)?.about;
    if (about === 'shooting') return aimingParts(view, side);
    return about === 'movement' && !hasMarched(view, side) && !hatchChange(view, side)
      ? movementParts(view, side)
      : [];
  },
  evaluate,
  isExchangeOver: () => true,
  isSearchOver: (from, now) =>
    now.turn > from.turn &&
    now.playing === from.playing &&
    now.phase === 'movement' &&
    now.waiting.length === 0,
  samples: 1,
  stepsPerPart: 1200,
  explain,
  handicaps: [
    { description: 'Rerolls 1s to hit.', tests: HITS, modifier: { reroll: 'ones' } },
    { description: 'Hits one easier.', tests: HITS, modifier: { add: 1 } },
  ],
};
