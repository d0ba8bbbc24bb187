import type { Dice } from '../../../core/dice/dice';
import type { Roll } from '../../../core/dice/roll';
import { refuse, type Decision } from '../../../core/rules/rules';
import { findUnit, unitOf } from '../../../kit/forces';
import type { Action } from '../rules/actions';
import { rollWillpower, tagsOf } from '../rules/courage';
import type { Event } from '../rules/events';
import { Recorder } from '../rules/evolve';
import type { State, Unit } from '../rules/state';
import { bodyOf } from '../rules/units';
import { work } from './effects';
import { findPower, type Power } from './powers';
import { costOf, fallsOnAll, invokerBarred, targetBarred, targetsOf } from './targets';

export function gainFavor({ options }: State, hero: Unit, dice: Dice): Event {
  const { favor } = options;
  if (typeof favor === 'number') return { type: 'favorGained', unit: hero.id, favor, rolls: [] };
  const test = { name: 'madison-hill.favor', side: hero.side, roller: hero.id, tags: tagsOf(hero) };
  const roll = dice.roll({ ...test, sides: favor === 'd3' ? 3 : 6 });
  return { type: 'favorGained', unit: hero.id, favor: Math.max(0, roll.total), rolls: [roll] };
}

/** The roll that a miracle or an ability hangs on. */
export function rollToInvoke(state: State, unit: Unit, power: Power, dice: Dice): Roll {
  if (power.school === 'miracle') return rollWillpower(state, unit, 'prayer', dice);
  const test = { name: 'madison-hill.ability', side: unit.side, roller: unit.id, tags: tagsOf(unit) };
  return dice.roll({ ...test, needs: power.price });
}

/** A miracle, or a unit's ability. A prayer that fails keeps its favor. */
export function pray(state: State, action: Extract<Action, { type: 'pray' }>, dice: Dice): Decision<Event> {
  const hero = findUnit(state, action.unit);
  if (hero?.side !== action.side)
    return refuse('not-your-unit', 'Only your own heroes pray for you.', 'miracles');
  const power = findPower(state.options, action.power);
  if (!power || power.school === 'spell')
    return refuse('no-such-miracle', `There is no miracle "${action.power}".`, 'miracles');
  const named = findUnit(state, action.target ?? '');
  const refused =
    invokerBarred(state, hero, power.school) ??
    (named && !fallsOnAll(power) ? targetBarred(state, hero, power, named) : null);
  if (refused) return refused;
  const targets = fallsOnAll(power) ? targetsOf(state, hero, power) : named ? [named] : [];
  if (targets.length === 0) return refuse('no-target', `${power.name} has nobody to fall on.`, 'miracles');
  const cost = costOf(state, hero, power);
  if (cost > hero.favor)
    return refuse(
      'too-little-favor',
      `${power.name} costs ${cost} favor, and ${hero.name} has ${hero.favor}.`,
      'miracles',
    );

  const recorder = new Recorder(state);
  const roll = rollToInvoke(state, hero, power, dice);
  const ids = targets.map(({ id }) => id);
  recorder.record({
    type: 'prayerMade',
    unit: hero.id,
    power: power.id,
    targets: ids,
    roll,
    cost: roll.passed ? cost : 0,
  });
  for (const id of roll.passed ? ids : []) {
    const target = unitOf(recorder.state, id);
    if (bodyOf(recorder.state, target))
      work(recorder, unitOf(recorder.state, hero.id), power, target, 0, dice);
  }
  return { events: recorder.events };
}
