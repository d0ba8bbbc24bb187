import { kept, memoized } from '../../../core/memoized';
import type { SideId } from '../../../core/side';
import type { Temperament } from '../../../core/temperament';
import { best, total } from '../../../core/totals';
import { enemiesOf, isFighting, unitOf } from '../../../kit/forces';
import { foesOf, isInMelee } from '../../../kit/melee';
import { meanOver, trialsUnder } from '../../../kit/trials';
import { boltsOf } from '../magic/effects';
import { findPower, type Power } from '../magic/powers';
import { costOf, fallsOnAll, powersOpenTo, targetsOf } from '../magic/targets';
import { counterersOf, hasDouble, rollToCast, rollToCounter } from '../magic/wizardry';
import type { Action } from '../rules/actions';
import { tagsOf } from '../rules/courage';
import { volleysOf } from '../rules/missiles';
import { isRegiment } from '../rules/profiles';
import { stragglersOf } from '../rules/rally';
import type { Casting, State, Unit, Volley } from '../rules/state';
import {
  enemiesByRange,
  fullVigor,
  has,
  heroWith,
  isDisrupted,
  isEngaged,
  orderOf,
  paceOf,
} from '../rules/units';
import { onset } from './doctrine';
import { chanceToFail, damageOn, profitOn, worthOf, worthOfVolley } from './unit-worth';

/** A prayer must promise this much for each point of favor, or the favor is saved. */
const THRIFT = 0.55;
const WORTH_CASTING = 0.15;
const DREAD_OF_DOUBLES: Record<Temperament, number> = { bold: 0.5, wary: 2, cunning: 1 };

const comingVolleys = memoized((_: State) => new Map<SideId, Volley[]>());

/** The enemy that a unit is fighting, or will meet this turn. */
function adversaryOf(state: State, unit: Unit): Unit | undefined {
  if (isInMelee(state, unit)) return foesOf(state, unit)[0];
  const moves = orderOf(state, unit)?.kind === 'charge' ? state.options.chargeMoves : 0;
  const nearest = enemiesByRange(state, unit)[0];
  const reach = Math.max(moves * paceOf(state, unit), onset(state, unit));
  return nearest && nearest.gap <= reach + onset(state, nearest.enemy) ? nearest.enemy : undefined;
}

/** What a power would be worth on one target, in soldiers. */
function worthOn(state: State, hero: Unit, { effect }: Power, target: Unit, cast: number): number {
  const yields = (): number => chanceToFail(state, target, 'willpower');
  const missing = fullVigor(target) - target.vigor;
  switch (effect.kind) {
    case 'firepower':
      return total(boltsOf(state, hero, effect, target, cast), (bolt) =>
        worthOfVolley(state, bolt, unitOf(state, bolt.target)),
      );
    case 'disrupt': {
      if (isDisrupted(state, target) || target.broken) return 0;
      const foe = has(target, 'fearless') ? undefined : adversaryOf(state, target);
      return (
        yields() *
        ((foe && profitOn(state, foe, target) > -1 ? target.vigor / 4 : 0) +
          Number(!!heroWith(state, target)))
      );
    }
    case 'entangle': {
      const foe = isInMelee(state, target) ? undefined : adversaryOf(state, target);
      return foe ? yields() * (1 + 1.5 * Math.max(0, profitOn(state, target, foe))) : 0;
    }
    case 'ward': {
      const foe = adversaryOf(state, target);
      const shots = kept(comingVolleys(state), target.side, () =>
        volleysOf(state, enemiesOf(state, target.side)),
      ).filter((volley) => volley.target === target.id);
      const spared = (volley: Volley): number =>
        worthOfVolley(state, volley, target) - worthOfVolley(state, { ...volley, cover: true }, target);
      return total(shots, spared) + (foe ? 0.45 * damageOn(state, foe, target, !isInMelee(state, foe)) : 0);
    }
    case 'raise':
      return Math.min(3.5, missing * 0.8);
    case 'heal':
      return isRegiment(target.profile)
        ? 0.75 * Math.min(2, stragglersOf(state, target))
        : Math.min(2, missing) * worthOf(target);
    case 'banish':
      return (target.side === hero.side ? -1 : 1) * yields() * 5;
    case 'bless':
      return target.profile.vigor * (isEngaged(state, target) || isFighting(target) ? 1.15 : 0.3);
    case 'hearten':
      return target.broken
        ? target.vigor * 0.4
        : isDisrupted(state, target) && isInMelee(state, target)
          ? target.vigor / 4
          : 0;
  }
}

/** Where a power would do most good. */
export function likeliestTarget(state: State, hero: Unit, power: Power): Unit | undefined {
  return best(targetsOf(state, hero, power), (target) => worthOn(state, hero, power, target, 0));
}

interface Plan {
  action: Action;
  worth: number;
}

function prayerOf(state: State, hero: Unit, power: Power): Plan | undefined {
  const targets = targetsOf(state, hero, power).map((target) => ({
    target,
    worth: worthOn(state, hero, power, target, 0),
  }));
  const chosen = best(targets, ({ worth }) => worth);
  if (!chosen) return undefined;
  const worth = fallsOnAll(power) ? total(targets, (it) => it.worth) : chosen.worth;
  const thrift = state.turnLimit - state.turn < 2 ? 0 : THRIFT;
  return {
    action: { type: 'pray', side: hero.side, unit: hero.id, power: power.id, target: chosen.target.id },
    worth: worth - thrift * costOf(state, hero, power),
  };
}

function spellOf(state: State, wizard: Unit, power: Power, dread: number): Plan | undefined {
  const target = likeliestTarget(state, wizard, power);
  if (!target) return undefined;
  const greater = power.effect.kind === 'firepower' ? (power.effect.greater?.total ?? Infinity) : Infinity;
  const plain = worthOn(state, wizard, power, target, 0);
  const great = greater < Infinity ? worthOn(state, wizard, power, target, greater) : plain;
  if (plain <= 0 && great <= 0) return undefined;
  const left = wizard.vigor - state.options.backlash;
  const risk = dread * state.options.backlash * (left <= 0 ? 12 : left === 1 ? 3 : 1.5);
  const plans = [1, 2, 3].map((count): Plan => {
    const rolls = trialsUnder(state.options).of(
      ['cast', count],
      () => [tagsOf(wizard), power.id],
      (ways) => {
        const all = ways((dice) => rollToCast(wizard, power, count, dice));
        return [...Map.groupBy(all, ({ result }) => `${result.total} ${hasDouble(result)}`).values()].flatMap(
          (same) =>
            same.slice(0, 1).map(({ result }) => ({
              result: { total: result.total, isDouble: hasDouble(result) },
              chance: meanOver(same, () => 1),
            })),
        );
      },
    );
    const gain = (cast: number): number => (cast < power.price ? 0 : cast >= greater ? great : plain);
    return {
      action: {
        type: 'cast',
        side: wizard.side,
        unit: wizard.id,
        power: power.id,
        target: target.id,
        dice: count,
      },
      worth: meanOver(rolls, (roll) => gain(roll.total) - (roll.isDouble ? risk : 0)),
    };
  });
  return best(plans, ({ worth }) => worth);
}

function bestPlanOf(state: State, hero: Unit, temperament?: Temperament): Plan | undefined {
  const plans = powersOpenTo(state, hero).map((power) =>
    power.school !== 'spell'
      ? prayerOf(state, hero, power)
      : spellOf(state, hero, power, temperament ? DREAD_OF_DOUBLES[temperament] : 1),
  );
  return best(plans, (plan) => plan?.worth ?? -Infinity);
}

export function invocation(view: State, side: SideId, temperament?: Temperament): Action {
  for (const hero of view.units) {
    const plan = hero.side === side ? bestPlanOf(view, hero, temperament) : undefined;
    if (plan && plan.worth > (plan.action.type === 'cast' ? WORTH_CASTING : 0)) return plan.action;
  }
  return { type: 'endMagic', side };
}

/** A wizard counters when that promises more than the spell that he would give up for it. */
export function counterspell(view: State, side: SideId, casting: Casting): Action {
  const power = findPower(view.options, casting.power);
  const wizards = counterersOf(view, casting).map((wizard) => ({
    wizard,
    forgone: view.waiting.includes(side) ? Math.max(0, bestPlanOf(view, wizard)?.worth ?? 0) : 0,
  }));
  const cheapest = best(wizards, ({ forgone }) => -forgone);
  if (!power || !cheapest) return { type: 'counter', side, unit: null };
  const chance = trialsUnder(view.options).mean(
    ['counter', casting.total],
    () => tagsOf(cheapest.wizard),
    (dice) => rollToCounter(cheapest.wizard, casting.total, dice).passed,
  );
  const threat = worthOn(
    view,
    unitOf(view, casting.unit),
    power,
    unitOf(view, casting.target),
    casting.total,
  );
  return { type: 'counter', side, unit: chance * threat >= cheapest.forgone ? cheapest.wizard.id : null };
}
