// A result as a player sees it on the table, without the bookkeeping by which the rules get there.
import type { Dice } from '../../core/dice/dice';
import { isTrue } from '../file/formula';
import { resolveIn } from '../rules/attacks';
import { countersPlus } from '../rules/effects';
import type { Referee } from '../rules/referee';
import type { Effect, State, Unit } from '../rules/state';
import { counterInWords } from './card';
import { countOf } from './figures';

function together(first: Effect, next: Effect): Effect {
  return {
    ...first,
    ...next,
    loses: first.loses + next.loses,
    retreats: first.retreats + next.retreats,
    adds: countersPlus(first.adds ?? {}, next.adds ?? {}),
    gets: [...first.gets.filter((it) => !next.clears.includes(it)), ...next.gets],
    clears: [...first.clears, ...next.clears],
    takes: [...first.takes, ...next.takes],
  };
}

/** A test that has no rolls can go only one way, so it is taken here and now. */
function withSureTests(referee: Referee, state: State, unit: Unit, effect: Effect, dice: Dice): Effect {
  return effect.takes.reduce((sofar, name) => {
    const test = referee.testNamed(name);
    if (test.rolls.length > 0 || sofar.loses >= unit.strength) return sofar;
    const struck = {
      ...unit,
      strength: unit.strength - sofar.loses,
      markers: [...unit.markers.filter((it) => !sofar.clears.includes(it)), ...sofar.gets],
      counters: countersPlus(unit.counters, sofar.adds ?? {}),
    };
    const isDue = isTrue(test.when.value(referee.situationOf(state, struck)));
    const next = isDue && resolveIn(referee, state, test, struck, null)(dice).told.unit;
    const rest = { ...sofar, takes: sofar.takes.filter((it) => it !== name) };
    return next ? together(rest, next) : rest;
  }, effect);
}

/** A counter that rises is told as the unit's card will have it. Any other is told only if nothing else happens. */
export function effectAsSeen(referee: Referee, state: State, unit: Unit, effect: Effect, dice: Dice): Effect {
  const { adds = {}, ...rest } = withSureTests(referee, state, unit, effect, dice);
  const shown = referee.game.counters.flatMap(({ name, called }) => {
    const more = countOf({ counters: adds }, name);
    return called && more > 0 ? [counterInWords(called, countOf(unit, name) + more)] : [];
  });
  const gets = [...rest.gets, ...shown];
  const isAll = rest.loses + rest.retreats === 0 && gets.every((it) => unit.markers.includes(it));
  return { ...rest, gets, ...(isAll && { adds }) };
}
