import { Dice } from '../../../core/dice/dice';
import { isFighting, unitOf } from '../../../kit/forces';
import { distance, pointOf, towards, type Point } from '../../../space/pose';
import { coverFrom, isWalledOff, type Cover } from '../ground/cover';
import { surveyOf } from '../ground/survey';
import { Recorder } from './evolve';
import { strike } from './fire';
import { testBy } from './rolls';
import { coverDice } from './sight';
import type { Man, State } from './state';

/** Everyone whom a blast here would reach, friend or foe, with his cover from where it lies. */
export function caughtBy(
  state: State,
  at: Point,
  among: readonly Man[] = state.units,
): { man: Man; cover: Cover }[] {
  const survey = surveyOf(state.table);
  return among
    .filter(
      (man) =>
        isFighting(man) && distance(man, at) <= state.options.blast && !isWalledOff(survey.screens, at, man),
    )
    .map((man) => ({ man, cover: coverFrom(survey.screens, man, survey.spot(man).shelter, at) }));
}

/** It goes over low walls and through doors and windows. */
export function canThrowTo({ table, options }: State, man: Point, at: Point): boolean {
  return distance(man, at) <= options.grenadeRange + 0.005 && !isWalledOff(surveyOf(table).screens, man, at);
}

/** A bad throw goes off in one of ten directions, as far as the walls and the table let it. */
function scattered({ table, options }: State, at: Point, way: number): Point {
  const { screens } = surveyOf(table);
  const places = [1, 0.66, 0.33].map((share) => pointOf(towards(at, 36 * way, share * options.scatter)));
  return (
    places.find(
      (it) =>
        it.x >= 0 && it.y >= 0 && it.x <= table.width && it.y <= table.depth && !isWalledOff(screens, at, it),
    ) ?? at
  );
}

/** A blast flushes out anyone whom it catches. */
export function throwGrenade(recorder: Recorder, id: string, aim: Point, dice: Dice): void {
  const { state } = recorder;
  const man = unitOf(state, id);
  const roll = dice.roll(testBy(state.options, man, 'throw'));
  const way = roll.passed
    ? null
    : dice.roll({ name: 'firefight.scatter', side: man.side, roller: id, sides: 10 });
  const at = way ? scattered(state, aim, way.total) : pointOf(aim);
  recorder.record({ type: 'grenadeThrown', unit: id, at, rolls: way ? [roll, way] : [roll] });
  for (const { man: victim, cover } of caughtBy(state, at)) {
    if (!victim.spotted) recorder.record({ type: 'manSpotted', unit: victim.id, by: null, rolls: [] });
    strike(
      recorder,
      man,
      victim,
      { kind: 'grenade', rate: 0, cover: coverDice(state, cover), dived: false, far: false },
      cover,
      dice,
    );
  }
}
