// The one resolver. Play, the odds that are shown and the computer's estimates all run these.
import type { Dice } from '../../core/dice/dice';
import type { DieReading } from '../../core/dice/pool';
import type { Modifier, Roll } from '../../core/dice/roll';
import type { SideId } from '../../core/side';
import { clamp } from '../../space/pose';
import { isTrue, product, roundedDown, type Formula, type Situation } from '../file/formula';
import {
  isPlainRoll,
  SLOTS,
  type DieChoice,
  type EffectRule,
  type Procedure,
  type RollRule,
} from '../file/game';
import { GAME_LIMITS } from '../file/limits';
import type { Effect, Rolled, Told } from './state';

/** Who is concerned in a roll, for the log, for real dice and for house rules. */
export interface Party {
  id: string | null;
  side: SideId | null;
  tags: readonly string[];
}

export type Parties = { unit: Party; target?: Party };

export interface Resolution extends Rolled {
  told: Told;
}

export const NO_EFFECT: Effect = { loses: 0, retreats: 0, gets: [], clears: [], takes: [] };
/** The reasons of the two modifiers that are not the author's. */
export const OWN_PLUS = 'own-plus';
export const TOO_MANY = 'too-many-dice';

/** `rerolls` are the roll's own, and those of the modifiers that apply. */
function readingOf(rule: RollRule, now: Situation, rerolls: readonly DieChoice[]): DieReading {
  const { die, faces, explodes, counts } = rule;
  const faceOf = (thrown: Roll): number => thrown.faces[0] ?? 0;
  const symbolsOn = (thrown: Roll): readonly string[] => die?.faces[faceOf(thrown) - 1] ?? [];
  const valueFor = ({ holds }: DieChoice, thrown: Roll): number => {
    const rolls = [...now.rolls];
    const shown = (die?.symbols ?? []).map(
      (symbol) => symbolsOn(thrown).filter((it) => it === symbol).length,
    );
    [faceOf(thrown), Number(thrown.passed), ...shown].forEach((value, at) => (rolls[SLOTS.die + at] = value));
    return holds.value({ ...now, rolls });
  };
  return {
    rerolls: (thrown) => rerolls.some((choice) => isTrue(valueFor(choice, thrown))),
    explodes: (thrown) => explodes !== null && isTrue(valueFor(explodes, thrown)),
    mostExplosions: explodes ? GAME_LIMITS.explosions : 0,
    worth: (thrown) =>
      die ? symbolsOn(thrown).length : (faces.get(faceOf(thrown)) ?? Number(thrown.passed ?? faceOf(thrown))),
    mostWorth: GAME_LIMITS.sides,
    tallies: counts.map(
      (count) => (thrown) => (die ? valueFor(count, thrown) : Number(isTrue(valueFor(count, thrown)))),
    ),
    mostTally: Math.max(1, ...(die?.faces ?? []).map(({ length }) => length)),
  };
}

/** For house rules on attacks from one direction. */
export function arcTagOf({ flank, rear }: Situation): 'front' | 'flank' | 'rear' {
  return flank ? 'flank' : rear ? 'rear' : 'front';
}

/** Makes one roll, and says what it gave. */
export function makeRoll(
  rule: RollRule,
  now: Situation,
  dice: Dice,
  { unit, target }: Parties,
): { roll: Roll; value: number } {
  let count = rule.dice.value(now);
  let need = rule.need?.value(now) ?? 0;
  let plus = rule.plus.value(now);
  let times = 1;
  const rerolls = rule.reroll ? [rule.reroll] : [];
  const shown: Modifier[] = plus === 0 ? [] : [{ reason: `${rule.test}.${OWN_PLUS}`, add: plus }];
  for (const modifier of rule.modifiers) {
    if (!isTrue(modifier.when.value(now))) continue;
    const added = modifier.dice.value(now);
    const [more, harder, add, factor] = [
      added - (modifier.halves ? roundedDown(Math.max(0, count + added) / 2) : 0),
      modifier.need.value(now),
      modifier.plus.value(now),
      modifier.times.value(now),
    ];
    count += more;
    need += harder;
    plus += add;
    times = product(times, factor);
    const applied: Modifier = { reason: modifier.name };
    if (more !== 0) applied.dice = more;
    if (harder !== 0) applied.need = harder;
    if (add !== 0) applied.add = add;
    if (factor !== 1) applied.times = factor;
    if (modifier.reroll) rerolls.push(modifier.reroll);
    if (more !== 0 || harder !== 0 || add !== 0 || factor !== 1 || modifier.reroll) shown.push(applied);
  }
  count = Math.max(0, roundedDown(count));
  if (count > GAME_LIMITS.dice) shown.push({ reason: TOO_MANY, dice: GAME_LIMITS.dice - count });

  const [roller, other] = rule.by === 'target' && target ? [target, unit] : [unit, target];
  const test = {
    name: rule.test,
    side: roller.side,
    roller: roller.id,
    target: other?.id ?? undefined,
    tags:
      roller === unit && target && dice.houseRules.length > 0 ? [...unit.tags, arcTagOf(now)] : roller.tags,
    laterStage: rule.laterStage,
    dice: Math.min(count, GAME_LIMITS.dice),
    sides: clamp(roundedDown(rule.sides.value(now)), 1, GAME_LIMITS.sides),
    needs: rule.need ? roundedDown(need) : undefined,
    under: rule.low,
    naturals: rule.naturals,
    modifiers: [{ reason: OWN_PLUS, add: roundedDown(plus) }],
  };
  const roll = rule.isTest
    ? dice.roll(test)
    : dice.pool(
        test,
        rule.keep ? Math.max(0, roundedDown(rule.keep.value(now))) : Infinity,
        isPlainRoll(rule) ? undefined : readingOf(rule, now, rerolls),
      );
  // The author's modifiers were added up before rounding, so the roll is given them one by one only now.
  roll.modifiers = roll.modifiers.length > 1 ? [...shown, ...roll.modifiers.slice(1)] : shown;
  return { roll, value: product(roll.total, times) };
}

function effectOf(rule: EffectRule, now: Situation, strength: number, wholeCells: boolean): Effect {
  if (isTrue(rule.routs.value(now))) return { ...NO_EFFECT, loses: strength, routs: true };
  const loses = isTrue(rule.destroyed.value(now))
    ? strength
    : clamp(roundedDown(rule.loses.value(now)), 0, strength);
  if (loses >= strength) return { ...NO_EFFECT, loses };
  const lengthOf = ({ value }: Formula): number =>
    Math.max(0, wholeCells ? roundedDown(value(now)) : Math.round(value(now) * 100) / 100);
  const { gets, clears, takes, chooses, collides, forms } = rule;
  const effect: Effect = { loses, retreats: lengthOf(rule.retreats), gets, clears, takes };
  const [veers, withdraws] = [rule.veers.value(now), lengthOf(rule.withdraws)];
  if (rule.turns) effect.turns = true;
  if (veers !== 0) effect.veers = veers;
  if (collides !== null) effect.collides = collides;
  if (withdraws > 0) effect.withdraws = withdraws;
  if (rule.balks) effect.balks = true;
  if (forms !== null) effect.forms = forms;
  for (const [name, { value }] of rule.adds) {
    const more = roundedDown(value(now));
    if (more !== 0) effect.adds = { ...effect.adds, [name]: more };
  }
  if (chooses.length > 0)
    effect.chooses = chooses.map(({ name, effect: it }) => ({
      name,
      effect: effectOf(it, now, strength - loses, wholeCells),
    }));
  return effect;
}

/** Makes the rolls and reads the results. `given` are rolls that are not made, since what they gave has been said. */
export function resolve(
  procedure: Procedure,
  before: Situation,
  dice: Dice,
  parties: Parties,
  wholeCells: boolean,
  given?: ReadonlyMap<string, number>,
): Resolution {
  const rolls: Roll[] = [];
  const values: number[] = [];
  const slots: number[] = [];
  const now = { ...before, rolls: slots };
  for (const rule of procedure.rolls) {
    const known = given?.get(rule.name);
    const made =
      known === undefined && isTrue(rule.when.value(now)) ? makeRoll(rule, now, dice, parties) : null;
    if (made) rolls.push(made.roll);
    slots[values.length] = made?.value ?? known ?? 0;
    values.push(made?.value ?? known ?? 0);
    rule.counts.forEach(
      ({ slot }, at) =>
        (slots[slot] = made?.roll.tallies?.[at] ?? Number(rule.isTest && made?.roll.passed === true)),
    );
  }
  const line = procedure.results.findIndex(({ when }) => isTrue(when.value(now)));
  const result = procedure.results[line];
  const told: Told = {};
  // Strength is the first of every game's words.
  if (result?.unit) told.unit = effectOf(result.unit, now, now.unit[0] ?? 0, wholeCells);
  if (result?.target) told.target = effectOf(result.target, now, now.target[0] ?? 0, wholeCells);
  return { rolls, values, line: result ? line : null, told };
}
