import type { Dice } from '../../../core/dice/dice';
import { wasRerolled, type Roll, type Test } from '../../../core/dice/roll';
import type { Event } from './events';
import { tagsOf } from './hits';
import type { Options } from './options';
import type { Morale, State, Unit } from './state';
import { isMounted, type Quality } from './troops';

/** A d6, less the unit's steadiness: it stands on 0 or less, and otherwise retreats that many inches. */
export function rollMorale(
  who: Pick<Test, 'side' | 'roller' | 'tags'>,
  quality: Quality,
  cavalry: boolean,
  options: Options,
  dice: Dice,
): Morale & { roll: Roll } {
  const steadiness = { levy: 0, regular: options.regularSteadiness, veteran: options.veteranSteadiness }[
    quality
  ];
  const modifiers = steadiness > 0 ? [{ reason: quality, add: -steadiness }] : [];
  // Low is good, and saying so makes a house rule's advantage or reroll work in the unit's favour.
  const roll = dice.roll({ ...who, name: 'ancients.morale', needs: 0, under: true, modifiers });
  const result = Math.max(0, roll.total);
  return {
    roll,
    inches: cavalry ? result * options.cavalryRetreat : result,
    facingAway: result >= options.turnAwayAt,
  };
}

export function testMorale(
  state: State,
  unit: Unit,
  reroll: boolean,
  dice: Dice,
): Extract<Event, { type: 'moraleTested' }> {
  const who = { side: unit.side, roller: unit.id, tags: tagsOf(unit) };
  const morale = rollMorale(who, unit.quality, isMounted(unit.troop), state.options, dice);
  const { faces } = morale.roll;
  const rerolled = reroll || wasRerolled(morale.roll);
  const mayReroll = morale.inches > 0 && faces[0] !== 1 && !rerolled && (unit.hero?.rerolls ?? 0) > 0;
  return { type: 'moraleTested', unit: unit.id, reroll, mayReroll, ...morale };
}
