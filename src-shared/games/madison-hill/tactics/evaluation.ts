// What the shared opponent needs to know of Madison Hill. Orders are judged by the table that they would lead to.
import { seededDice } from '../../../core/dice/dice';
import { memoized } from '../../../core/memoized';
import type { BattlePlan } from '../../../core/rules/battle-plan';
import type { SideId } from '../../../core/side';
import { total } from '../../../core/totals';
import { isFighting, opponentOf, unitOf } from '../../../kit/forces';
import { plainPlan } from '../../../kit/opponent/command';
import { roughGap, UNOPPOSED, type Estimates } from '../../../kit/opponent/estimates';
import { chanceOfWinning } from '../../../kit/opponent/evaluation';
import { isPrize } from '../../../kit/opponent/field';
import { hasFlanks } from '../rules/attacks';
import { DRILL } from '../rules/deployment';
import { aim, firepowerOf, shotBarred } from '../rules/missiles';
import { standingsOf } from '../rules/outcome';
import { mayRally, stragglersOf } from '../rules/rally';
import type { Command, State, Unit, Volley } from '../rules/state';
import { bodyOf, has, heroWith, isEngine, isHero, isSteady, paceOf } from '../rules/units';
import { foresee } from '../turn/forecasts';
import { onset } from './doctrine';
import { directions } from './drilled';
import { isFrail } from './heroes';
import { damageOn, worthOf, worthOfVolley } from './unit-worth';

/** Bows and engines reach across the table, and would like to stay about this far off. */
const STAND_OFF = 36;
/** The share of its dice that a regiment has against an enemy who is not before it. */
const TURNED = 0.35;

/** A hero alone, or a regiment with one who can order it. */
function obeys(state: State, unit: Unit): boolean {
  const hero = heroWith(state, unit);
  return isHero(unit) ? !isFrail(unit) : hero !== undefined && has(hero, 'commands');
}

export const ESTIMATES: Estimates<State> = {
  drill: DRILL,
  standings: standingsOf,
  round: 2.5,
  paceOf,
  obeys,
  gap: roughGap,
  standOff: (_, unit) =>
    firepowerOf(unit) > 0 && (isEngine(unit) || has(unit, 'no-impetus')) ? STAND_OFF : 0,
  strengthOf: (unit) => unit.vigor * worthOf(unit),
  hasCharged: ({ turn }) => turn.charged,
  isPrize: (state, unit) =>
    isPrize(state, { side: unit.side, hero: isHero(unit) ? unit : (heroWith(state, unit) ?? null) }),
  isSpent: (_, unit) => Boolean(unit.broken) || (isHero(unit) && isFrail(unit)),
  blows(state, unit, enemy, arc, charging) {
    if (isEngine(enemy)) return isEngine(unit) ? 0 : enemy.vigor;
    return (
      (arc === null && hasFlanks(unit) ? TURNED : 1) * damageOn(state, unit, enemy, charging) * worthOf(enemy)
    );
  },
  fire(state, unit, target, _inches, firing) {
    const firepower = firing === 'moving' || unit.broken ? 0 : firepowerOf(unit);
    return firepower > 0 ? worthOfVolley(state, aim(state, unit, target, firepower), target) : 0;
  },
  sees: (state, unit, target) => !shotBarred(state, unit, target),
  reach(state, unit, turning) {
    const isOrdered = !turning && obeys(state, unit) && isSteady(state, unit) && unit.formation !== 'ring';
    return isOrdered
      ? paceOf(state, unit) * state.options.chargeMoves
      : onset(state, unit) * (turning ? 0.6 : 1);
  },
  approach: () => UNOPPOSED,
  answers: () => 0.5,
};

/** In Vigor: what is this game's own, and the shared signs do not show. */
const [HERO, DISRUPTED, RALLYING, RING] = [2, 0.7, 0.8, 1.1];

function worthOfCondition(state: State, unit: Unit): number {
  if (isHero(unit) && bodyOf(state, unit)) return HERO;
  if (!isFighting(unit)) return 0;
  const rallying = mayRally(state, unit) ? RALLYING * Math.min(2, stragglersOf(state, unit)) : 0;
  return (isSteady(state, unit) ? rallying : -DISRUPTED) - (unit.formation === 'ring' ? RING : 0);
}

/** The same for every order that is tried against it, since plotting moves no unit. */
const guesses = memoized((_: State['units']) => new Map<SideId, Command[]>());

/** The orders that are known, and for an enemy who has yet to give his, those of the doctrine. */
function likelyCommands(state: State, side: SideId): Command[] {
  const enemy = opponentOf(state, side);
  if (!state.waiting.includes(enemy) || state.commands.some((command) => command.side === enemy))
    return state.commands;
  const guessed =
    guesses(state.units).get(enemy) ??
    directions(state, enemy, seededDice('guess'), plainPlan(ESTIMATES, state, enemy)).flatMap(
      ({ unit, order }): Command[] => (order ? [{ unit, side: enemy, order, stage: 'declared' }] : []),
    );
  guesses(state.units).set(enemy, guessed);
  return [...state.commands, ...guessed];
}

/** The table as the melees begin, with no orders left on it, and the shots that fall before then. */
export function foreseen(state: State, side: SideId): { after: State; volleys: Volley[] } {
  if (state.phase !== 'orders') return { after: state, volleys: [] };
  const { after, volleys } = foresee(state, likelyCommands(state, side));
  return { after: { ...after, commands: [] }, volleys };
}

export function evaluate(state: State, side: SideId, plan: BattlePlan): number {
  const { after, volleys } = foreseen(state, side);
  const senseFor = (unit: Unit): number => (unit.side === side ? 1 : -1);
  const shots = total(volleys, (volley) => {
    const target = unitOf(state, volley.target);
    return -senseFor(target) * worthOfVolley(state, volley, target);
  });
  const conditions = total(after.units, (unit) => senseFor(unit) * worthOfCondition(after, unit));
  return chanceOfWinning(ESTIMATES, after, side, plan, shots + conditions);
}
