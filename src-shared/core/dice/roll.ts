import type { SideId } from '../side';
import { total } from '../totals';

/** A change to a roll, as data. It may come from a trait, the ground or a house rule. */
export interface Modifier {
  /** A stable code, which the rule set's `labels` puts into words. */
  reason: string;
  /** It comes from a house rule, so `reason` is the user's own words. */
  house?: boolean;
  /** Added to the total; in a handful, to each die. */
  add?: number;
  /** Roll twice and keep the better or the worse. One of each cancels, and they do not stack. */
  edge?: 'advantage' | 'disadvantage';
  /** More dice, or fewer. On a test with `naturals`, the best are kept. */
  dice?: number;
  /** An automatic second try. No die is rerolled twice. */
  reroll?: 'failure' | 'ones';
  /** These two are the rule's own to apply, and are here for the log: on the score needed, and on what the roll gives. */
  need?: number;
  times?: number;
}

/** Who is rolling, and what for. */
export interface RollPurpose {
  /** `<rule set>.<test>`, such as `chariots.control`. */
  name: string;
  /** Whose hand throws the dice; null for nobody's. */
  side: SideId | null;
  /** The piece that takes the test. */
  roller: string | null;
  /** The piece that the test is aimed at. */
  target?: string;
  /** This is itself a reroll, so no modifier grants another. */
  secondTry?: boolean;
  /** Its number of dice depends on how others fell, so real dice for it cannot be asked for beforehand. */
  laterStage?: boolean;
}

/** A roll that is about to be made. Every roll in every rule set is one of these. */
export interface Test extends RollPurpose {
  /** Facts that a house rule can look for, such as `cavalry` or `charging`. */
  tags?: readonly string[];
  /** How many dice; 1 unless given. */
  dice?: number;
  /** Their number of faces; 6 unless given. */
  sides?: number;
  /** The score needed. Without it the roll only has a total. */
  needs?: number;
  /** Passed at or under the score, instead of at or over it. */
  under?: boolean;
  /** The worst natural roll always fails and the best always passes. */
  naturals?: boolean;
  /** One of many that the rule rolls singly. More dice make more of them: see `Dice.moreDice`. */
  oneOfMany?: boolean;
  modifiers?: readonly Modifier[];
}

/** A roll that was made, as events store it. */
export interface Roll extends RollPurpose {
  sides: number;
  /** The dice that count. */
  faces: number[];
  /** Dice that were rolled and set aside, by an edge or a reroll. */
  dropped?: number[];
  modifiers: readonly Modifier[];
  needs?: number;
  under?: boolean;
  naturals?: boolean;
  /** Faces plus modifiers. For a handful, the number of dice that passed. */
  total: number;
  /** Null where no score was needed. A handful passes if any of its dice does. */
  passed: boolean | null;
  /** For a handful, whether each face passed. */
  each?: boolean[];
  /** For a pool, the other things that were counted among its dice. */
  tallies?: number[];
  /** The faces were typed in from real dice. */
  typed?: boolean;
}

/** A user's rule: when such a test is made with all these tags, this modifier applies. */
export interface HouseRule {
  test: string;
  tags?: readonly string[];
  side?: SideId;
  modifier: Modifier;
}

/** One d6 plus modifiers, passed on 4 or more; a natural 1 always fails and a natural 6 always passes. */
export function resTest({ name, side, roller, target, tags, modifiers, secondTry }: Test): Test {
  return { name, side, roller, target, tags, modifiers, secondTry, needs: 4, naturals: true };
}

/** Whether a roll has had its second try, by choice or by a modifier, and so may not have another. */
export function wasRerolled({ secondTry, dropped, modifiers }: Roll): boolean {
  return secondTry === true || (dropped !== undefined && modifiers.some((modifier) => modifier.reroll));
}

/** Single dice that took the same test, as one handful. Null if there were none. */
export function gathered(rolls: readonly Roll[]): Roll | null {
  const [first] = rolls;
  if (!first) return null;
  const each = rolls.map((roll) => roll.passed === true);
  const handful: Roll = { ...first };
  const [faces, dropped]: [number[], number[]] = [[], []];
  for (const roll of rolls) {
    for (const face of roll.faces) faces.push(face);
    if (roll.dropped) dropped.push(...roll.dropped);
  }
  handful.faces = faces;
  handful.each = each;
  handful.total = total(each, Number);
  handful.passed = handful.total > 0;
  if (dropped.length > 0) handful.dropped = dropped;
  return handful;
}
