import type { Test } from '../../../core/dice/roll';
import { unitOf } from '../../../kit/forces';
import { isInMelee } from '../../../kit/melee';
import { keyOfModifiers, meanOver, trialsUnder } from '../../../kit/trials';
import { diceOfFiles } from '../rules/attacks';
import { blow, injuryScore, modifiersBetween, strokeBetween } from '../rules/blows';
import { courageOf, knowsFear, rollUnder, tagsOf, testBy } from '../rules/courage';
import { missileColumn, shoot } from '../rules/missile-table';
import { BASES, isRegiment } from '../rules/profiles';
import type { State, Unit, Volley } from '../rules/state';
import { has, heroWith, isEngine, isHero } from '../rules/units';

/** The chance that it fails a roll of its Courage, or of its Willpower. */
export function chanceToFail(state: State, unit: Unit, roll: 'courage' | 'willpower'): number {
  const score = roll === 'courage' ? courageOf(state, unit) : unit.profile.willpower;
  return trialsUnder(state.options).mean(
    [roll, score],
    () => tagsOf(unit),
    (dice) => !rollUnder(testBy(unit, roll, []), score, dice).passed,
  );
}

/** The real blow is run for one die, and a house rule may give more dice or fewer. */
function meanOfBlows({ options }: State, unit: Unit, enemy: Unit, charging: boolean, count: number): number {
  const setting = { charging, frontal: true, defended: false };
  const { hit, save, injure } = modifiersBetween(unit, enemy, setting);
  const { combat, strength } = unit.profile;
  const { armor, toughness } = enemy.profile;
  const striker = (): Unit => ({ ...unit, turn: { ...unit.turn, charged: charging } });
  const { each, more } = trialsUnder(options).of(
    [
      'blow',
      combat,
      keyOfModifiers(hit),
      armor,
      keyOfModifiers(save),
      injuryScore(strength, toughness),
      keyOfModifiers(injure),
    ],
    () => [tagsOf(striker()), tagsOf(enemy)],
    (ways) => {
      const stroke = strokeBetween(striker(), enemy, setting);
      return {
        each: meanOver(
          ways((dice) => blow(stroke, dice).score),
          Number,
        ),
        more: meanOver(
          ways((dice) => dice.moreDice(stroke.hit)),
          Number,
        ),
      };
    },
  );
  return each * Math.max(0, count + more);
}

/** The damage that a unit and its hero would do in one round, front to front. */
export function damageOn(state: State, unit: Unit, enemy: Unit, charging: boolean): number {
  if (unit.broken || isEngine(unit)) return 0;
  const files = Math.min(unit.files, Math.ceil(enemy.width / BASES[unit.profile.base].width) + 2);
  const dice = isRegiment(unit.profile) ? diceOfFiles(unit, files, charging) : unit.profile.vigor;
  const hero = heroWith(state, unit);
  const heroic = hero ? meanOfBlows(state, hero, enemy, charging, hero.profile.vigor) : 0;
  return Math.min(enemy.vigor, meanOfBlows(state, unit, enemy, charging, dice) + heroic);
}

/** What one point of its Vigor is worth, a soldier's being 1. */
export function worthOf(unit: Unit): number {
  return isHero(unit) ? 2.5 : unit.profile.kind === 'monster' ? 1.5 : 1;
}

/** What a unit stands to gain in a round by attacking, less what it stands to lose. */
export function profitOn(state: State, unit: Unit, enemy: Unit, onFlank: boolean = false): number {
  if (isEngine(enemy)) return 5;
  const busy = isInMelee(state, enemy);
  const exposure = busy ? (onFlank ? 0 : 0.5) : onFlank ? 0.3 : 1;
  const taken = exposure * damageOn(state, enemy, unit, !busy && !has(enemy, 'no-impetus'));
  return damageOn(state, unit, enemy, true) * worthOf(enemy) - taken * worthOf(unit) + (onFlank ? 0.5 : 0);
}

/** The damage that a volley will do on average, with something more for shaking its target. */
export function worthOfVolley(state: State, volley: Volley, target: Unit): number {
  const column = missileColumn(volley, state.options);
  if (!column) return 0;
  const shooter = (): Omit<Test, 'name'> => ({
    side: null,
    roller: null,
    tags: tagsOf(unitOf(state, volley.unit)),
  });
  const { damage, threat } = trialsUnder(state.options).of([column, target.vigor], shooter, (ways) => {
    const shots = ways((dice) => shoot(volley, state.options, shooter(), dice));
    return {
      damage: meanOver(shots, (shot) => Math.min(shot.damage, target.vigor)),
      threat: meanOver(shots, (shot) => shot.threat !== null),
    };
  });
  return (
    damage * worthOf(target) + (knowsFear(target) ? 2.5 * threat * chanceToFail(state, target, 'courage') : 0)
  );
}
