import { seededDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import type { Scenario } from '@shared/core/rule-set';
import { clamp, distance } from '@shared/field/pose';
import { remembered } from '@shared/field/terrain';
import { ancients, foesOf, isFighting, type Event, type State } from '@shared/rules/ancients';
import { box, type Picture } from '@shared/scene/shapes';
import { battlePicture } from '@shared/scene/table/battle';
import { piecesOf } from './pieces';

const CROP = { width: 24, depth: 15 };
/** Units in melee that make a picture, and the last turn to wait for them. */
const ENOUGH = { units: 4, turn: 4 };

/** The computer plays both sides, always with the same dice, until the lines meet. */
function firstClash(scenario: Scenario): State {
  const dice = seededDice('picture');
  let state = startingState(ancients, scenario);
  for (let next = ancients.pending(state); next.kind !== 'over'; next = ancients.pending(state)) {
    const now = state;
    if (now.phase === 'melee') {
      const engaged = now.units.filter((unit) => foesOf(now, unit).length > 0);
      if (engaged.length >= ENOUGH.units || now.turn >= ENOUGH.turn) break;
    }
    const side = next.kind === 'choice' ? next.sides[0] : undefined;
    const decision = side ? ancients.decide(now, ancients.drilled(now, side, dice), dice) : null;
    if (decision && 'refusal' in decision) break;
    const events: Event[] = decision?.events ?? ancients.step(now, dice);
    state = events.reduce(ancients.evolve, now);
  }
  return state;
}

/** The thick of a scenario's first clash. */
export const scenarioPicture = remembered((scenario: Scenario): Picture => {
  const state = firstClash(scenario);
  const { table } = state;
  const units = state.units.filter(isFighting);
  const crowds = units.map((unit) => units.filter((other) => distance(unit, other) < CROP.depth * 0.6));
  const crowd = crowds.reduce((most, it) => (it.length > most.length ? it : most), []);
  const start = (axis: 'x' | 'y', length: number, limit: number): number =>
    clamp(crowd.reduce((sum, unit) => sum + unit[axis] / crowd.length, 0) - length / 2, 0, limit - length);
  const crop = box(
    start('x', CROP.width, table.width),
    start('y', CROP.depth, table.depth),
    CROP.width,
    CROP.depth,
  );
  return battlePicture(table, piecesOf(state), crop);
});
