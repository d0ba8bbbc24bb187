import type { Dice } from '../../../core/dice/dice';
import { wasRerolled, type Modifier } from '../../../core/dice/roll';
import { giveGround, groundGiven, loseUnit, weaken } from '../../../kit/bodies/body';
import { isFighting, unitOf } from '../../../kit/forces';
import { foesOf } from '../../../kit/melee';
import { disorder, isFlanked } from './combat';
import { payerFor } from './command';
import type { Recorder } from './evolve';
import { MOVEMENT_RULES } from './movement';
import { rollNerve, rollTest } from './rolls';
import { isShaken, type Defeat, type Event, type Result, type State } from './state';

/** What a unit that gave ground on purpose adds to its roll. */
export const BENDING = 3;

/** The chart: 2d6 less the difference in hits. */
export function testMorale(
  state: State,
  { unit: id, margin }: Defeat,
  reroll: boolean,
  dice: Dice,
): Extract<Event, { type: 'moraleTested' }> {
  const [unit, { options }] = [unitOf(state, id), state];
  const modifiers: Modifier[] = [{ reason: 'margin', add: -margin }];
  if (isFlanked(state, unit) && options.flankPenalty > 0)
    modifiers.push({ reason: 'flanked', add: -options.flankPenalty });
  if (unit.turn.powers.includes('bend')) modifiers.push({ reason: 'bending', add: BENDING });
  const roll = rollNerve(unit, 'morale', options.holdsOn, modifiers, dice, reroll);
  const beaten: Result =
    roll.total >= options.goodOrderOn
      ? 'gives-ground'
      : roll.total <= options.breaksOn && isShaken(unit)
        ? 'breaks'
        : 'disordered';
  const result = roll.passed ? 'holds' : beaten;
  const open =
    result !== 'holds' && !wasRerolled(roll) && payerFor(state, unit, options.inspireCost) !== undefined;
  return { type: 'moraleTested', unit: id, margin, roll, result, open };
}

/** A unit that cannot give ground is disordered where it stands, and takes a hit in the crush. */
export function suffer(recorder: Recorder, id: string, result: Result): void {
  const { state } = recorder;
  const unit = unitOf(state, id);
  const foes = foesOf(state, unit).map((foe) => foe.id);
  recorder.record({ type: 'moraleSettled', unit: id, suffered: true });
  if (result === 'holds' || foes.length === 0) return;
  if (result === 'breaks') return loseUnit(recorder, id, 'routed', foes);
  const to = groundGiven(MOVEMENT_RULES, state, unit, state.options.groundGiven);
  if (to) giveGround(MOVEMENT_RULES, recorder, id, to);
  else weaken(recorder, id, 1, null);
  if (!to || result === 'disordered') disorder(recorder, id);
}

/** The divisions of the generals who have fallen since `before`, who must test for it. */
export function findMourners(recorder: Recorder, before: State): void {
  const fallen = recorder.state.fallen.slice(before.fallen.length).map(({ id }) => id);
  const units = recorder.state.units.filter(
    (unit) => isFighting(unit) && fallen.includes(unit.division ?? ''),
  );
  if (units.length > 0) recorder.record({ type: 'mournersFound', units: units.map(({ id }) => id) });
}

export function mourn(recorder: Recorder, id: string, dice: Dice): void {
  const unit = unitOf(recorder.state, id);
  const roll = rollTest(recorder.state, unit, dice);
  recorder.record({ type: 'tested', test: 'mourning', unit: id, roll });
  if (roll.passed) return;
  if (isShaken(unit)) loseUnit(recorder, id, 'routed', []);
  else disorder(recorder, id);
}
