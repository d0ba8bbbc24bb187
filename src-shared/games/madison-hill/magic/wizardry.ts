import type { Dice } from '../../../core/dice/dice';
import type { Roll } from '../../../core/dice/roll';
import { present } from '../../../core/refusal';
import { refuse, type Decision } from '../../../core/rules/rules';
import { findUnit, unitOf } from '../../../kit/forces';
import type { Action } from '../rules/actions';
import { tagsOf } from '../rules/courage';
import { wound } from '../rules/damage';
import type { Event } from '../rules/events';
import { Recorder } from '../rules/evolve';
import type { Casting, State, Unit } from '../rules/state';
import { bodyOf, isHero, sees } from '../rules/units';
import { work } from './effects';
import { findPower, type Power } from './powers';
import { invokerBarred, targetBarred } from './targets';

/** Two dice cannot roll higher than this. */
const BEYOND_COUNTER = 12;

export function rollToCast(wizard: Unit, power: Power, count: number, dice: Dice): Roll {
  const tags = [...tagsOf(wizard), power.id];
  return dice.roll({
    name: 'madison-hill.cast',
    side: wizard.side,
    roller: wizard.id,
    dice: count,
    needs: power.price,
    tags,
  });
}

export function rollToCounter(wizard: Unit, total: number, dice: Dice): Roll {
  const test = { name: 'madison-hill.counter', side: wizard.side, roller: wizard.id, tags: tagsOf(wizard) };
  return dice.roll({ ...test, dice: 2, needs: total + 1 });
}

export function hasDouble({ faces }: Roll): boolean {
  return new Set(faces).size < faces.length;
}

export function cast(state: State, action: Extract<Action, { type: 'cast' }>, dice: Dice): Decision<Event> {
  const wizard = findUnit(state, action.unit);
  if (wizard?.side !== action.side)
    return refuse('not-your-unit', 'Only your own wizards cast for you.', 'wizardry');
  const power = findPower(state.options, action.power);
  if (power?.school !== 'spell')
    return refuse('no-such-spell', `There is no spell "${action.power}".`, 'wizardry');
  const target = findUnit(state, action.target);
  if (!target) return refuse('no-target', `${power.name} needs a target.`, 'wizardry');
  const refused = invokerBarred(state, wizard, 'spell') ?? targetBarred(state, wizard, power, target);
  if (refused) return refused;

  const recorder = new Recorder(state);
  const roll = rollToCast(wizard, power, action.dice, dice);
  recorder.record({ type: 'spellCast', unit: wizard.id, power: power.id, target: target.id, roll });
  if (hasDouble(roll)) wound(recorder, wizard.id, state.options.backlash, 'backlash', []);
  return { events: recorder.events };
}

/** The enemy wizards who can see the caster, and still have a spell to give up. */
export function counterersOf(state: State, { unit, total }: Pick<Casting, 'unit' | 'total'>): Unit[] {
  const caster = unitOf(state, unit);
  if (total >= BEYOND_COUNTER) return [];
  return state.units.filter(
    (other) =>
      other.side !== caster.side &&
      isHero(other) &&
      !invokerBarred(state, other, 'spell') &&
      sees(state, other, caster),
  );
}

export function counter(
  state: State,
  action: Extract<Action, { type: 'counter' }>,
  dice: Dice,
): Decision<Event> {
  if (action.unit === null) return { events: [{ type: 'counterDeclined', side: action.side }] };
  const casting = present(state.casting, 'spell');
  const wizard = counterersOf(state, casting).find(({ id }) => id === action.unit);
  if (!wizard)
    return refuse(
      'cannot-counter',
      'Only a wizard who sees the caster and has not cast can counter.',
      'wizardry',
    );
  return {
    events: [{ type: 'counterTried', unit: wizard.id, roll: rollToCounter(wizard, casting.total, dice) }],
  };
}

/** A spell goes off even if casting it was the end of the wizard. */
export function takeEffect(
  recorder: Recorder,
  { unit, power: id, target, total }: Casting,
  dice: Dice,
): void {
  recorder.record({ type: 'spellTookEffect', unit, power: id, target });
  const { state } = recorder;
  const power = present(findPower(state.options, id), `spell ${id}`);
  const victim = unitOf(state, target);
  if (bodyOf(state, victim)) work(recorder, unitOf(state, unit), power, victim, total, dice);
}
