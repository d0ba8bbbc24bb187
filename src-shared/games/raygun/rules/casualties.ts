import type { Dice } from '../../../core/dice/dice';
import { scoreTest, woundsFrom } from '../../../kit/attack';
import { weaken } from '../../../kit/bodies/body';
import { isFighting, unitOf } from '../../../kit/forces';
import { woundTank } from './armor';
import { armorOf, saveOf, toHit, type Salvo } from './attacks';
import type { Recorder } from './evolve';
import { dangerousIn, heaviesLeft, mixedLeft, toughnessOf } from './ranks';
import { leadershipTest, rollerOf } from './rolls';
import type { Distance, Event, State, Unit } from './state';
import { isTank } from './troops';

type AttackMade = Extract<Event, { type: 'attackMade' }>;

/** One unit's dice at another: to hit, to wound, and the cover save. Its harm waits for `settle`. */
export function attack(
  state: State,
  unit: Unit,
  target: Unit,
  distance: Distance,
  salvoes: readonly Salvo[],
  dice: Dice,
): AttackMade {
  const [striker, { toWound }] = [rollerOf(unit, target), state.options];
  const [hit, cover] = [toHit(state, unit, target, distance), saveOf(state, unit, target, distance)];
  const wound = scoreTest(striker, 'raygun.wound', { needs: toWound });
  const save = cover && scoreTest(rollerOf(target, unit), 'raygun.save', cover);
  const made: AttackMade = {
    type: 'attackMade',
    unit: unit.id,
    target: target.id,
    distance,
    rolls: [],
    hits: 0,
    pinning: 0,
    wounds: 0,
    picks: false,
    tank: null,
  };
  const name = distance === 'melee' ? 'raygun.melee' : 'raygun.fire';
  for (const { dice: shots, at, picks } of salvoes) {
    const scored = dice.handful(scoreTest(striker, name, hit, shots));
    made.rolls.push(scored);
    made.hits += scored.total;
    if (scored.total === 0) continue;
    if (!isTank(target)) {
      const { rolls, wounds } = woundsFrom(scored, { wound, save }, dice);
      made.rolls.push(...rolls);
      made.wounds += wounds;
      made.picks ||= picks && wounds > 0;
    } else if (distance === 'melee' && (target.unbuttoned || target.stunned > 0)) made.tank = 'destroyed';
    else {
      const [armor, { unbuttoned }] = [armorOf(unit, target, distance), target];
      const hits = { count: scored.total, distance, toWound, at, armor, unbuttoned, save, striker };
      const { tank, rolls } = woundTank(hits, dice);
      made.rolls.push(...rolls);
      if (made.tank !== 'destroyed') made.tank = tank ?? made.tank;
    }
  }
  if (distance !== 'melee') made.pinning = made.hits * (unit.doctrine === 'harry' ? 2 : 1);
  return made;
}

function settleTank(recorder: Recorder, { id, side, turn, mixed, heavies, wounds, stunned }: Unit): void {
  recorder.record({ type: 'harmTaken', unit: id, picked: null, lost: 0, mixed, heavies, wounds });
  const fatal = turn.owed.find(({ tank }) => tank === 'destroyed');
  const turns = Math.max(stunned, side === recorder.state.playing ? 2 : 1);
  if (fatal) weaken(recorder, id, 1, fatal.by);
  else recorder.record({ type: 'tankStunned', unit: id, turns, unbuttoned: false });
}

/** Takes the harm that a unit is owed. Wounds go on one model until it falls. */
export function settle(recorder: Recorder, id: string): void {
  const unit = unitOf(recorder.state, id);
  if (!isFighting(unit) || unit.turn.owed.length === 0) return;
  if (isTank(unit)) return settleTank(recorder, unit);
  const picker = unit.turn.owed.find(({ picks }) => picks);
  const picked = picker ? dangerousIn(unit) : null;
  const mixed = mixedLeft(unit).slice(0, picked === 'giant' ? -1 : undefined);
  let { strength, wounds } = unit;
  const losses = unit.turn.owed.map((harm) => {
    const [before, aimed] = [strength, picked !== null && harm === picker];
    if (aimed && picked !== 'leader' && strength > 0) strength--;
    for (let wound = Number(aimed); wound < harm.wounds && strength > 0; wound++)
      if (++wounds >= toughnessOf({ troop: unit.troop, mixed, strength }))
        [strength, wounds] = [strength - 1, 0];
    return { by: harm.by, models: before - strength };
  });
  const heavies = heaviesLeft(unit) - Number(picked === 'heavy');
  recorder.record({
    type: 'harmTaken',
    unit: id,
    picked,
    lost: unit.strength - strength,
    mixed,
    heavies,
    wounds,
  });
  if (picked === 'leader') recorder.record({ type: 'heroFell', unit: id });
  for (const { by, models } of losses) weaken(recorder, id, models, by);
}

/** Whether it has taken enough hits in this phase to test. */
export function isShaken({ options }: State, unit: Unit): boolean {
  const { hits, stood } = unit.turn;
  if (hits === 0 || hits * options.suppressAt < stood) return false;
  return isFighting(unit) && !isTank(unit) && !unit.suppressed && unit.doctrine !== 'blood-oath';
}

export function suppressionTest(unit: Unit, dice: Dice): Event {
  return { type: 'suppressionTested', unit: unit.id, roll: dice.roll(leadershipTest(unit, 'suppression')) };
}
