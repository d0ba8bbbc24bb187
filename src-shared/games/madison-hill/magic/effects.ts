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
  const splashed = state.units.filter(
    (unit) =>
      splash !== undefined &&
      unit !== target &&
      unit.side === target.side &&
      isFighting(unit) &&
      rangeBetween(state, target, unit) <= splash,
  );
  return [target, ...splashed].map((unit) => aim(state, hero, unit, firepower));
}

function banish(account: Recorder, hero: Unit, power: Power, target: Unit, dice: Dice): void {
  const roll = rollWillpower(account.state, target, 'willpower', dice);
  account.record({ type: 'willTested', unit: target.id, power: power.id, roll });
  if (roll.faces.every((face) => face === 6))
    return wound(account, target.id, target.vigor, 'banishing', [hero.id]);
  if (roll.passed) return;
  const test = { side: hero.side, roller: hero.id, target: target.id, tags: [...tagsOf(hero), power.id] };
  const damage = dice.roll({ ...test, name: 'madison-hill.damage' });
  wound(account, target.id, damage.total, 'banishing', [hero.id], damage);
  if (!isFighting(unitOf(account.state, target.id))) return;
  const invoker = bodyOf(account.state, hero) ?? hero;
  const away = invoker.id === target.id ? roundFacing(target.facing + 180) : bearing(invoker, target);
  drive(account, target.id, away, 'banished', [hero.id]);
}

/** What a power does to one target, once it has been granted or cast. */
export function work(
  account: Recorder,
  hero: Unit,
  power: Power,
  target: Unit,
  total: number,
  dice: Dice,
): void {
  const { state } = account;
  const put = (condition: Condition, on: boolean = true): void =>
    account.record(conditionChanged(unitOf(account.state, target.id), condition, on, state.turn));
  const yields = (): boolean => {
    const roll = rollWillpower(state, target, 'willpower', dice);
    account.record({ type: 'willTested', unit: target.id, power: power.id, roll });
    return !roll.passed;
  };
  switch (power.effect.kind) {
    case 'firepower':
      return boltsOf(state, hero, power.effect, target, total).forEach((bolt) =>
        loose(account, bolt, power.id, dice),
      );
    case 'disrupt':
      return yields() ? disrupt(account, target.id) : undefined;
    case 'entangle':
      return yields() ? put('entangled') : undefined;
    case 'ward':
      return put('warded');
    case 'bless':
      return put('blessed');
    case 'raise':
      return regain(account, target, 'raising', dice);
    case 'heal':
      return isRegiment(target.profile)
        ? rally(account, target.id, dice)
        : regain(account, target, 'healing', dice);
    case 'banish':
      return banish(account, hero, power, target, dice);
    case 'hearten':
      if (target.broken) put('broken', false);
      if (isDisrupted(state, target)) put('disrupted', false);
      return put('heartened');
  }
}
