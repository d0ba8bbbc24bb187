import { seededDice, type Dice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import type { Scenario } from '@shared/core/rule-set';
import { clamp, distance, towards } from '@shared/field/pose';
import { remembered } from '@shared/field/terrain';
import {
  ancients,
  foesOf,
  isFighting,
  planGroupMove,
  questionOf,
  unitsOf,
  type Action,
  type State,
  type Unit,
} from '@shared/rules/ancients';
import { box, type Picture } from '@shared/scene/shapes';
import { battlePicture } from '@shared/scene/table/battle';
import { piecesOf } from './pieces';

const CROP = { width: 19, depth: 12 };
/** The lines have met when this many units are in melee, or at the latest on this turn. */
const MET = { units: 4, turn: 5 };

function engaged(state: State): Unit[] {
  return state.units.filter((unit) => foesOf(state, unit).length > 0);
}

/** Each army marches straight ahead, which keeps its line, and skirmishers stand. */
function orderFor(state: State, side: string, dice: Dice): Action {
  const about = questionOf(state)?.about;
  if (about === 'evade') return { type: 'meetCharge', side, evade: false };
  if (about !== 'movement') return ancients.drilled(state, side, dice);
  const units = unitsOf(state, side);
  const [leader] = units;
  const fresh = leader && units.every(({ turn }) => turn.spent === 0 && !turn.charged);
  const plan =
    fresh &&
    planGroupMove(
      state,
      units.map(({ id }) => id),
      towards(leader, leader.facing, 100),
    );
  return plan && 'action' in plan ? plan.action : { type: 'endMovement', side };
}

function firstClash(scenario: Scenario): State {
  const dice = seededDice('picture');
  let state = startingState(ancients, scenario);
  while (!state.verdict) {
    if (state.phase === 'melee' && (engaged(state).length >= MET.units || state.turn >= MET.turn)) break;
    const side = questionOf(state)?.sides[0];
    const decision = side
      ? ancients.decide(state, orderFor(state, side, dice), dice)
      : { events: ancients.step(state, dice) };
    if ('refusal' in decision) break;
    state = decision.events.reduce(ancients.evolve, state);
  }
  return state;
}

/** The thick of a scenario's first clash, played by the rules and always with the same dice. */
export const scenarioPicture = remembered((scenario: Scenario): Picture => {
  const state = firstClash(scenario);
  const { table } = state;
  const fighting = engaged(state);
  const units = fighting.length > 0 ? fighting : state.units.filter(isFighting);
  const crowds = units.map((unit) => units.filter((other) => distance(unit, other) < CROP.width / 2));
  const crowd = crowds.reduce((most, it) => (it.length > most.length ? it : most), []);
  const start = (axis: 'x' | 'y', length: number, limit: number): number =>
    clamp(crowd.reduce((sum, unit) => sum + unit[axis] / crowd.length, 0) - length / 2, 0, limit - length);
  const [x, y] = [start('x', CROP.width, table.width), start('y', CROP.depth, table.depth)];
  return battlePicture(table, piecesOf(state), box(x, y, CROP.width, CROP.depth));
});
