import { chanceThat, meanOf, oddsOf, type Odds } from '../../../core/dice/odds';
import { memoized } from '../../../core/memoized';
import { isInMelee } from '../../../kit/melee';
import { diceOfFiles } from '../rules/attacks';
import { blow, strokeBetween, type Stroke } from '../rules/blows';
import { courageOf, knowsFear, rollUnder } from '../rules/courage';
import { missileColumn, shoot, type Shot } from '../rules/missile-table';
import type { Options } from '../rules/options';
import { BASES, isRegiment } from '../rules/profiles';
import type { State, Unit, Volley } from '../rules/state';
import { has, heroWith, isEngine, isHero } from '../rules/units';

const NOBODY = { side: null, roller: null };

/** What the rules give on average is found by running them once, and then kept. */
export function cached<Key, Value>(known: Map<Key, Value>, key: Key, work: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = work()));
  return value;
}

const PASSES = new Map<number, number>();

export function chanceUnder(score: number): number {
  return cached(PASSES, score, () =>
    chanceThat(
      oddsOf((dice) => rollUnder({ ...NOBODY, name: 'appraisal' }, score, dice).passed),
      (passed) => passed === true,
    ),
  );
}

const STROKES = new Map<string, number>();

export function meanOfStroke(stroke: Stroke): number {
  const key = [stroke.hit, stroke.save, stroke.injure]
    .map((test) => `${test?.needs}${test?.modifiers?.map(({ add, reroll }) => reroll ?? `+${add}`).join()}`)
    .join('/');
  return cached(STROKES, key, () =>
    meanOf(
      oddsOf((dice) => blow(stroke, dice).score),
      (score) => score,
    ),
  );
}

/** The damage that a unit and its hero would do in one round, front to front. */
export function damageOn(state: State, unit: Unit, enemy: Unit, charging: boolean): number {
  if (unit.broken || isEngine(unit)) return 0;
  const setting = { charging, frontal: true, defended: false };
  const files = Math.min(unit.files, Math.ceil(enemy.width / BASES[unit.profile.base].width) + 2);
  const dice = isRegiment(unit.profile) ? diceOfFiles(unit, files, charging) : unit.profile.vigor;
  const hero = heroWith(state, unit);
  const heroic = hero ? hero.profile.vigor * meanOfStroke(strokeBetween(hero, enemy, setting)) : 0;
  return Math.min(enemy.vigor, dice * meanOfStroke(strokeBetween(unit, enemy, setting)) + heroic);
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

const shotsUnder = memoized((_: Options) => new Map<string, Odds<Pick<Shot, 'damage' | 'threat'>>>());

/** The damage that a volley will do on average, with something more for shaking its target. */
export function worthOfVolley(state: State, volley: Volley, target: Unit): number {
  const column = missileColumn(volley, state.options);
  if (!column) return 0;
  const odds = cached(shotsUnder(state.options), column, () =>
    oddsOf((dice) => {
      const { damage, threat } = shoot(volley, state.options, NOBODY, dice);
      return { damage, threat };
    }),
  );
  const shaken = knowsFear(target) ? 2.5 * (1 - chanceUnder(courageOf(state, target))) : 0;
  return meanOf(
    odds,
    ({ damage, threat }) => Math.min(damage, target.vigor) * worthOf(target) + (threat ? shaken : 0),
  );
}
