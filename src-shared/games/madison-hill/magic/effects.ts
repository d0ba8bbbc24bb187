import type { Dice } from '../../../core/dice/dice';
import { isFighting, unitOf } from '../../../kit/forces';
import { bearing, roundFacing } from '../../../space/pose';
import { conditionChanged } from '../rules/conditions';
import { disrupt, drive, rollWillpower, tagsOf } from '../rules/courage';
import { wound } from '../rules/damage';
import type { Condition } from '../rules/events';
import type { Recorder } from '../rules/evolve';
import { aim, loose } from '../rules/missiles';
import { isRegiment } from '../rules/profiles';
import { rally, regain } from '../rules/rally';
import type { State, Unit, Volley } from '../rules/state';
import { bodyOf, isDisrupted, rangeBetween } from '../rules/units';
import type { Effect, Power } from './powers';

/** The volleys of a power that has firepower, when it is cast with this total. */
export function boltsOf(state: State, hero: Unit, effect: Effect, target: Unit, total: number): Volley[] {
  if (effect.kind !== 'firepower') return [];
  const { greater, splash } = effect;
  const firepower = greater && total >= greater.total ? greater.firepower : effect.firepower;
  if (splash === undefined) return [aim(state, hero, target, firepower)];
  const splashed = state.units.filter(
    (unit) =>
      unit !== target &&
      unit.side === target.side &&
      isFighting(unit) &&
      rangeBetween(state, target, unit) <= splash,
  );
  return [target, ...splashed].map((unit) => aim(state, hero, unit, firepower));
}

function banish(recorder: Recorder, hero: Unit, power: Power, target: Unit, dice: Dice): void {
  const roll = rollWillpower(recorder.state, target, 'willpower', dice);
  recorder.record({ type: 'willTested', unit: target.id, power: power.id, roll });
  if (roll.faces.every((face) => face === 6))
    return wound(recorder, target.id, target.vigor, 'banishing', [hero.id]);
  if (roll.passed) return;
  const test = { side: hero.side, roller: hero.id, target: target.id, tags: [...tagsOf(hero), power.id] };
  const damage = dice.roll({ ...test, name: 'madison-hill.damage' });
  wound(recorder, target.id, damage.total, 'banishing', [hero.id], damage);
  if (!isFighting(unitOf(recorder.state, target.id))) return;
  const invoker = bodyOf(recorder.state, hero) ?? hero;
  const away = invoker.id === target.id ? roundFacing(target.facing + 180) : bearing(invoker, target);
  drive(recorder, target.id, away, 'banished', [hero.id]);
}

/** What a power does to one target, once it has been granted or cast. */
export function work(
  recorder: Recorder,
  hero: Unit,
  power: Power,
  target: Unit,
  total: number,
  dice: Dice,
): void {
  const { state } = recorder;
  const put = (condition: Condition, on: boolean = true): void =>
    recorder.record(conditionChanged(unitOf(recorder.state, target.id), condition, on, state.turn));
  const yields = (): boolean => {
    const roll = rollWillpower(state, target, 'willpower', dice);
    recorder.record({ type: 'willTested', unit: target.id, power: power.id, roll });
    return !roll.passed;
  };
  switch (power.effect.kind) {
    case 'firepower':
      return boltsOf(state, hero, power.effect, target, total).forEach((bolt) =>
        loose(recorder, bolt, power.id, dice),
      );
    case 'disrupt':
      return yields() ? disrupt(recorder, target.id) : undefined;
    case 'entangle':
      return yields() ? put('entangled') : undefined;
    case 'ward':
      return put('warded');
    case 'bless':
      return put('blessed');
    case 'raise':
      return regain(recorder, target, 'raising', dice);
    case 'heal':
      return isRegiment(target.profile)
        ? rally(recorder, target.id, dice)
        : regain(recorder, target, 'healing', dice);
    case 'banish':
      return banish(recorder, hero, power, target, dice);
    case 'hearten':
      if (target.broken) put('broken', false);
      if (isDisrupted(state, target)) put('disrupted', false);
      return put('heartened');
  }
}
