// A roll: its dice, what they need, and what changes them.
import type { Formula } from './formula';
import { GAME_LIMITS } from './limits';
import type { Described } from './piece-rules';

/** A die with symbols in place of numbers. */
export interface DieRule extends Described {
  faces: readonly (readonly string[])[];
  symbols: readonly string[];
}

/** Where, after the rolls themselves, a situation's `rolls` has what they count, and the face, success and symbols of one die. */
export const SLOTS = { counts: GAME_LIMITS.rolls, die: GAME_LIMITS.rolls * (1 + GAME_LIMITS.counts) };

/** Some of a roll's dice. `words` are for a shorthand, such as "failures". */
export interface DieChoice {
  holds: Formula;
  words: string | null;
}

export interface CountRule extends DieChoice {
  name: string;
  slot: number;
}

export interface ModifierRule extends Described {
  when: Formula;
  dice: Formula;
  need: Formula;
  plus: Formula;
  times: Formula;
  /** It leaves half of the dice that the roll has by then, rounded up. */
  halves: boolean;
  reroll: DieChoice | null;
}

export interface RollRule extends Described {
  /** Its name for house rules and real dice: `hedgerows.fire.hits`. */
  test: string;
  /** Whose hand throws it. */
  by: 'unit' | 'target';
  /** Which dice it takes depends on an earlier roll. */
  laterStage: boolean;
  /** Unless this holds it is not made, and gives 0. */
  when: Formula;
  dice: Formula;
  sides: Formula;
  plus: Formula;
  need: Formula | null;
  /** Its dice are one throw, which is passed by reaching `need`, or with `low` by not exceeding it. */
  isTest: boolean;
  low: boolean;
  /** The worst face always fails, and the best always passes. */
  naturals: boolean;
  keep: Formula | null;
  die: DieRule | null;
  reroll: DieChoice | null;
  explodes: DieChoice | null;
  /** What some faces give, in place of what they would. */
  faces: ReadonlyMap<number, number>;
  counts: readonly CountRule[];
  modifiers: readonly ModifierRule[];
}

export function formulasOfRoll(roll: RollRule): Formula[] {
  const { when, dice, sides, plus, need, keep, reroll, explodes, counts, modifiers } = roll;
  const changes = modifiers.flatMap((it) => [it.when, it.dice, it.need, it.plus, it.times]);
  const choices = [reroll, explodes, ...counts, ...modifiers.map((it) => it.reroll)].flatMap(
    (it) => it?.holds ?? [],
  );
  return [when, dice, sides, plus, need ?? [], keep ?? [], changes, choices].flat();
}

/** Whether each die simply gives its face, or its success. */
export function isPlainRoll({ isTest, die, reroll, explodes, faces, counts, modifiers }: RollRule): boolean {
  return (
    isTest ||
    (!die && !reroll && !explodes && faces.size + counts.length === 0 && !modifiers.some((it) => it.reroll))
  );
}
