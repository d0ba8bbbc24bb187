import { chanceOf, chanceOfAtLeast } from '../../core/chances';
import { total } from '../../core/totals';
import type { CombatEstimates } from '../../kit/bodies/combat-estimates';
import { standingsOf } from '../../kit/bodies/outcome';
import { enemiesOf } from '../../kit/forces';
import { isInMelee } from '../../kit/melee';
import { firesAtCharge } from './charges';
import { directDice, rangeOf, saveAgainst, templateDice } from './fire';
import { meleeDice } from './melee';
import { MOVEMENT_RULES } from './movement';
import type { State, Unit } from './state';
import { canSee, mayFire } from './targeting';
import { scoreOf } from './troops';

/** What it is worth, in stands, to disrupt a unit. */
const DISRUPTION = 0.7;

function volleyOf(
  state: State,
  unit: Unit,
  target: Unit,
  dice: number,
): { stands: number; disrupts: number } {
  const [count, each] = [unit.disrupted ? Math.ceil(dice / 2) : dice, chanceOf(scoreOf(unit, 'skill'))];
  const { needs, modifiers } = saveAgainst(state, unit, target);
  const score = needs - total(modifiers, ({ add = 0 }) => add);
  const saved = score > 6 ? 0 : chanceOf(score);
  return {
    stands: count * each * (1 - saved),
    disrupts: chanceOfAtLeast(state.options.disruptAt, count, each),
  };
}

const WEIGHTS = {
  struck: 3.5,
  toll: 1.2,
  beaten: 0.45,
  turned: 0.15,
  'fired-on': 5,
  threatened: 0.7,
  'in-range': 0.4,
  'within-a-move': 0.25,
  idle: 0.1,
  astray: 0.05,
  alone: 0.55,
};

export const COMBAT_ESTIMATES: CombatEstimates<State> = {
  way: MOVEMENT_RULES,
  standings: standingsOf,
  round: 2,
  weights: WEIGHTS,
  blows(state, unit, _enemy, arc, charging) {
    const dice =
      unit.strength + total(meleeDice(state, unit, arc === null, charging), ({ dice: more = 0 }) => more);
    return dice * chanceOf(scoreOf(unit, 'skill'));
  },
  approach(state, unit, enemy, arc) {
    const busy = !unit.turn.charged && isInMelee(state, enemy);
    const horse = unit.troop.arm === 'horse';
    if (enemy.troop.arm === 'skirmishers' && !horse && !busy && !enemy.disrupted)
      return { closes: 0.1, toll: 0 };
    const hasty =
      horse && enemy.troop.arm === 'foot' && !busy && !enemy.disrupted
        ? chanceOf(scoreOf(enemy, 'skill'))
        : 0;
    const square = !horse ? 0 : enemy.formation === 'square' ? 1 : hasty;
    const fires = !busy && firesAtCharge(state, enemy, arc === 'front');
    const { stands, disrupts } = volleyOf(state, enemy, unit, fires ? directDice(state, enemy) : 0);
    const open = enemy.formation === 'square' ? 1 : 1 - square;
    const getsIn = 1 - (square * Math.max(0, 7 - state.options.squareHolds)) / 6;
    return { closes: getsIn * (1 - open * disrupts), toll: open * (stands + DISRUPTION * disrupts) };
  },
  fire(state, unit, target, inches) {
    if (inches > rangeOf(state, unit) || unit.troop.arm === 'horse') return 0;
    const area =
      unit.troop.arm === 'guns' && target.formation !== 'line'
        ? templateDice(state, unit, target, target)
        : 0;
    const { stands, disrupts } = volleyOf(state, unit, target, Math.max(area, directDice(state, unit)));
    return stands + (target.disrupted ? 0 : DISRUPTION * disrupts);
  },
  standOff: (state, unit) =>
    (unit.troop.arm === 'guns' ? 0.7 : unit.formation === 'column' ? 0 : 0.8) * rangeOf(state, unit),
  hasTarget: (state, unit) =>
    mayFire(state, unit) && enemiesOf(state, unit.side).some((enemy) => canSee(state, unit, enemy)),
  isSpent: (_, { strength, fielded }) => strength * 3 <= fielded,
};
