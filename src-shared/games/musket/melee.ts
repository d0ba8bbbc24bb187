import type { Dice } from '../../core/dice/dice';
import type { Modifier } from '../../core/dice/roll';
import { total } from '../../core/totals';
import { giveGround, groundGiven, loseUnit, weaken } from '../../kit/bodies/body';
import { isFighting, unitOf } from '../../kit/forces';
import { foesOf, frontsOf, meleeAround } from '../../kit/melee';
import type { Recorder } from './evolve';
import { MOVEMENT_RULES } from './movement';
import { moraleTest, testBy } from './rolls';
import type { State, Unit } from './state';
import { scoreOf } from './troops';

/** What adds to a die for each stand, or takes from it. A square has no flanks to be `turned`. */
export function meleeDice({ options }: State, unit: Unit, turned: boolean, charging: boolean): Modifier[] {
  const { strength, troop } = unit;
  const all: Modifier[] = [];
  if (charging && troop.arm === 'horse')
    all.push({ reason: 'charge', dice: strength * (options.chargeDice - 1) });
  if (troop.traits.includes('heavy') || troop.traits.includes('grenadiers'))
    all.push({ reason: 'weight', dice: Math.floor(strength / 2) });
  const halve = (reason: string): number =>
    all.push({ reason, dice: -Math.floor((strength + total(all, ({ dice = 0 }) => dice)) / 2) });
  if (turned && unit.formation !== 'square') halve('flanked');
  if (unit.disrupted) halve('disrupted');
  return all.filter(({ dice }) => dice !== 0);
}

/** The blows of one round of the melee that a unit is in. It gives those who lost more stands than they took. */
export function strike(recorder: Recorder, id: string, dice: Dice): string[] {
  const { state } = recorder;
  const units = meleeAround(state, unitOf(state, id));
  const rolls = units.flatMap((unit) => {
    const [front] = frontsOf(state, unit);
    const target = front?.enemy ?? foesOf(state, unit)[0];
    const test = testBy(
      unit,
      'melee',
      scoreOf(unit, 'skill'),
      meleeDice(state, unit, !front, unit.turn.charged),
    );
    return target ? [dice.handful({ ...test, target: target.id, dice: unit.strength })] : [];
  });
  if (rolls.length > 0) recorder.record({ type: 'blowsStruck', rolls });
  for (const { target = '', roller, total: hits } of rolls) weaken(recorder, target, hits, roller);
  const marginOf = (unit: Unit): number =>
    total(rolls, (roll) =>
      roll.target === unit.id ? roll.total : roll.roller === unit.id ? -roll.total : 0,
    );
  return units
    .filter(
      (unit) => marginOf(unit) > 0 && foesOf(recorder.state, unitOf(recorder.state, unit.id)).length > 0,
    )
    .map((unit) => unit.id);
}

/** The loser routs unless he passes Morale, and otherwise falls back Disrupted. */
export function fightMelee(recorder: Recorder, id: string, dice: Dice): void {
  for (const beaten of strike(recorder, id, dice)) {
    const { state } = recorder;
    const unit = unitOf(state, beaten);
    const foes = foesOf(state, unit);
    if (!isFighting(unit) || foes.length === 0) continue;
    const roll = dice.roll(moraleTest(unit, 'morale'));
    recorder.record({ type: 'moraleTested', unit: beaten, roll });
    if (!roll.passed) {
      loseUnit(
        recorder,
        beaten,
        'routed',
        foes.map((foe) => foe.id),
      );
      continue;
    }
    const to = groundGiven(MOVEMENT_RULES, state, unit, state.options.recoil);
    if (to) giveGround(MOVEMENT_RULES, recorder, beaten, to, false);
    if (!unit.disrupted) recorder.record({ type: 'unitDisrupted', unit: beaten });
  }
}
