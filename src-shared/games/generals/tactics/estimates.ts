import { estimatesOfMarch, type MarchingEstimates } from '../../../kit/march/doctrine';
import { marchingManoeuvres } from '../../../kit/march/manoeuvres';
import { areInContact } from '../../../kit/melee';
import { UNOPPOSED } from '../../../kit/opponent/estimates';
import { isPrize } from '../../../kit/opponent/field';
import { keyOfModifiers, trialsUnder } from '../../../kit/trials';
import { sighting } from '../../../space/sight';
import { isSheltered } from '../../../space/terrain';
import {
  blow,
  hitModifiers,
  meleeDice,
  rangeOf,
  saveModifiers,
  screensFrom,
  shotDice,
  volley,
} from '../rules/combat';
import { MOVEMENT_RULES } from '../rules/movement';
import { tagsOf } from '../rules/rolls';
import { standingsOf } from '../rules/standings';
import { isShaken, type State, type Unit } from '../rules/state';
import { isLight } from '../rules/troops';

/** What a die of shooting is worth in hits, for the disorder that it may bring. */
const DISORDER = 0.08;

export const ESTIMATES: MarchingEstimates<State> = {
  ...estimatesOfMarch(MOVEMENT_RULES),
  standings: standingsOf,
  round: 2.2,
  strengthOf: ({ strength }) => strength,
  isPrize,
  blows(state, unit, enemy, arc, charging) {
    // A unit that is not yet in melee is being weighed as one that is about to be charged.
    const clash = charging || enemy.turn.charged || !areInContact(unit, enemy);
    const { dice: count, modifiers } = meleeDice(state, unit, enemy, arc, clash);
    const helps = keyOfModifiers([...hitModifiers(state, unit, charging), ...modifiers]);
    const striker = (): Unit => ({ ...unit, turn: { ...unit.turn, charged: charging } });
    return trialsUnder(state.options).mean(
      `blow ${count} ${helps} ${enemy.troop.save} ${saveModifiers(arc).length}`,
      () => [tagsOf(striker()), tagsOf(enemy)],
      (dice) => blow(state, striker(), enemy, { arc, clash, support: 0 }, dice).hits,
    );
  },
  approach: (_, unit, enemy, arc) => (MOVEMENT_RULES.chargeBarred(unit, enemy, arc) ? null : UNOPPOSED),
  fire(state, unit, target, inches) {
    const count = shotDice(state, unit, inches);
    if (count === 0) return 0;
    const helps = keyOfModifiers(hitModifiers(state, unit, false));
    const hits = trialsUnder(state.options).mean(
      `volley ${count} ${helps} ${target.troop.save} ${isSheltered(state.table, target, unit)}`,
      () => [tagsOf(unit), tagsOf(target)],
      (dice) => volley(state, unit, target, inches, dice)?.attack.hits ?? 0,
    );
    return hits + DISORDER * count;
  },
  sees: (state, unit, target) =>
    sighting(state.table, unit, target, Infinity, screensFrom(state, unit, target)) === 'seen',
  standOff: (state, unit) => (isLight(unit.troop) || unit.troop.long > 0 ? 0.85 * rangeOf(state, unit) : 0),
  answers: (state, side) => (state.first === side ? 1 : 0.5),
  isSpent: (_, unit) => isShaken(unit),
};

export const MANOEUVRES = marchingManoeuvres(ESTIMATES);
