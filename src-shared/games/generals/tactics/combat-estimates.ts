import { chanceOf } from '../../../core/chances';
import type { Modifier } from '../../../core/dice/roll';
import { total } from '../../../core/totals';
import type { CombatEstimates } from '../../../kit/bodies/combat-estimates';
import { areInContact } from '../../../kit/melee';
import { hitModifiers, meleeDice, rangeOf, saveModifiers, shotDice, targetOf } from '../rules/combat';
import { MOVEMENT_RULES } from '../rules/movement';
import { standingsOf } from '../rules/standings';
import { isShaken, type State, type Unit } from '../rules/state';
import { isLight } from '../rules/troops';

function hitsBy(
  state: State,
  unit: Unit,
  enemy: Unit,
  dice: number,
  charging: boolean,
  saves: readonly Modifier[],
): number {
  const sum = (modifiers: readonly Modifier[]): number => total(modifiers, ({ add = 0 }) => add);
  const save = enemy.troop.save - sum(saves);
  return (
    dice *
    chanceOf(state.options.hitOn - sum(hitModifiers(state, unit, charging))) *
    (save > 6 ? 1 : 1 - chanceOf(save))
  );
}

/** What a die of shooting is worth in hits, for the disorder that it may bring. */
const DISORDER = 0.08;

const WEIGHTS = {
  struck: 3.4,
  toll: 0,
  beaten: 0.9,
  turned: 0.1,
  'fired-on': 0.9,
  threatened: 0.75,
  'in-range': 0.6,
  'within-a-move': 1.6,
  idle: 0.02,
  astray: 0.08,
  alone: 0.4,
};

export const COMBAT_ESTIMATES: CombatEstimates<State> = {
  way: MOVEMENT_RULES,
  standings: standingsOf,
  round: 2.2,
  lead: 2,
  weights: WEIGHTS,
  blows(state, unit, enemy, arc, charging) {
    // A unit that is not yet in melee is being weighed as one that is about to be charged.
    const clash = charging || enemy.turn.charged || !areInContact(unit, enemy);
    const { dice, modifiers } = meleeDice(state, unit, enemy, arc, clash);
    return hitsBy(
      state,
      unit,
      enemy,
      dice + total(modifiers, (it) => it.dice ?? 0),
      charging,
      saveModifiers(arc),
    );
  },
  approach: () => ({ closes: 1, toll: 0 }),
  fire(state, unit, target, inches) {
    const dice = shotDice(state, unit, inches);
    return dice === 0 ? 0 : hitsBy(state, unit, target, dice, false, []) + DISORDER * dice;
  },
  standOff: (state, unit) => (isLight(unit.troop) || unit.troop.long > 0 ? 0.85 * rangeOf(state, unit) : 0),
  hasTarget: (state, unit) => targetOf(state, unit) !== undefined,
  isSpent: (_, unit) => isShaken(unit),
};
