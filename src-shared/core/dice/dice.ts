import type { SideId } from '../side';
import type { Fight, OwnFights } from './own-fights';
import { gatheredInto, isScorable, pooledDie, type DieReading, type PooledDie } from './pool';
import type { HouseRule, Modifier, RollPurpose, Roll, Test } from './roll';
import { ScriptedSource } from './scripted';
import { positionOf, SeededSource } from './seeded';
import type { DiceSource, Scored } from './source';

const NO_MODIFIERS: readonly Modifier[] = [];

/** What a rule rolls with. It applies modifiers and house rules, whatever the source of the faces. */
export class Dice {
  constructor(
    private readonly source: DiceSource,
    readonly houseRules: readonly HouseRule[] = [],
    private readonly ownFights?: OwnFights,
  ) {}

  /** Whether a person rolls the fights himself, and the rules pass over them. */
  get leavesFights(): boolean {
    return this.ownFights !== undefined;
  }

  /** Leaves an attack to that person, if there is one and it is no secret from him. The rule must then let nothing come of it. */
  leaves(attack: Fight, secretFrom: readonly SideId[] = []): boolean {
    if (!this.ownFights || secretFrom.includes(this.ownFights.side)) return false;
    this.ownFights.attacks.push(attack);
    return true;
  }

  /** Rolls the test's dice and adds them up. */
  roll(test: Test): Roll {
    const modifiers = this.modifiersOf(test);
    return this.throwDice(test, test.oneOfMany ? 1 : Math.max(1, countWith(test, modifiers)), modifiers);
  }

  /** How many dice the test's modifiers and the house rules add, or take away. */
  moreDice(test: Test): number {
    return countWith(test, this.modifiersOf(test)) - (test.dice ?? 1);
  }

  /** Rolls `test.dice` dice, each against the score needed. The total is how many pass; rules may use only that. */
  handful(test: Test & { needs: number }): Roll {
    const modifiers = this.modifiersOf(test);
    const { trials, total } = this.sum(Math.max(0, countWith(test, modifiers)), (dice) => {
      const roll = dice.throwDice(test, 1, modifiers);
      return { score: roll.passed ? 1 : 0, roll };
    });
    const [faces, dropped]: [number[], number[]] = [[], []];
    for (const trial of trials) {
      for (const face of trial.roll.faces) faces.push(face);
      if (trial.roll.dropped) dropped.push(...trial.roll.dropped);
    }
    const roll = this.record(test, faces, modifiers, total, total > 0);
    roll.each = trials.map((trial) => trial.score > 0);
    if (dropped.length > 0) roll.dropped = dropped;
    return roll;
  }

  /**
   * Any number of dice, or none, of which only the `keep` highest count. With `needs` the total is how many of those
   * pass, and otherwise their sum. Rules may use only the total and the tallies, which keeps exact odds quick for many dice.
   */
  pool(test: Test, keep: number = Infinity, reading?: DieReading): Roll {
    const modifiers = this.modifiersOf(test);
    const count = Math.max(0, countWith(test, modifiers));
    const counts = test.needs !== undefined;
    const die = test.dice === 1 ? test : { ...test, dice: 1 };
    const onEach = counts
      ? modifiers
      : modifiers.filter(({ reroll }) => reroll).map(({ reason, reroll }) => ({ reason, reroll }));
    const throwOne = (source: DiceSource): PooledDie => {
      const dice = source === this.source ? this : new Dice(source);
      return pooledDie(
        (secondTry) => dice.throwDice(secondTry ? { ...die, secondTry } : die, 1, onEach),
        count,
        reading,
      );
    };
    const attempt = (): Roll => {
      const thrown = isScorable(count, reading)
        ? this.source.trials(count, throwOne, Math.min(keep, count))
        : Array.from({ length: count }, () => throwOne(this.source));
      const roll = gatheredInto(this.record(test, [], modifiers, 0, null), thrown, keep, reading);
      if (counts) roll.passed = roll.total > 0;
      else for (const { add = 0 } of modifiers) roll.total += add;
      return roll;
    };
    const edge = counts ? 0 : edgeOf(modifiers);
    if (edge === 0) return attempt();
    const [kept, other] = [attempt(), attempt()].sort((a, b) => edge * (b.total - a.total)) as [Roll, Roll];
    return { ...kept, dropped: [...(kept.dropped ?? []), ...other.faces, ...(other.dropped ?? [])] };
  }

  /**
   * Runs a trial of one or more stages (hit, save, injure) `count` times and adds up the scores.
   * What follows may depend on the total alone: exact odds keep one set of trials for each total.
   */
  sum<T extends Scored>(count: number, trial: (dice: Dice) => T): { total: number; trials: T[] } {
    const trials = this.source.trials(count, (source) =>
      trial(source === this.source ? this : new Dice(source, this.houseRules)),
    );
    return { total: trials.reduce((total, { score }) => total + score, 0), trials };
  }

  /** Draws one of the items by lot. */
  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new Error('There is nothing to draw lots for');
    return items[items.length > 1 ? this.source.lot(items.length) : 0] as T;
  }

  shuffle<T>(items: readonly T[]): T[] {
    const left = [...items];
    const drawn: T[] = [];
    while (left.length > 1) drawn.push(...left.splice(this.source.lot(left.length), 1));
    return [...drawn, ...left];
  }

  /** One of the cards that are left of a numbered pack. A real pack is believed, whichever card it shows. */
  draw(left: readonly number[], pack: number, purpose: RollPurpose): number {
    return this.source.isTyped(purpose) ? sumOf(this.source.faces(1, pack, purpose)) : this.pick(left);
  }

  isTyped(purpose: RollPurpose): boolean {
    return this.source.isTyped(purpose);
  }

  /** The test's own modifiers, and those of the house rules that fit it. */
  modifiersOf(test: Test): readonly Modifier[] {
    const own = test.modifiers ?? NO_MODIFIERS;
    if (this.houseRules.length === 0) return own;
    return [...own, ...this.houseRules.filter((rule) => applies(rule, test)).map((rule) => rule.modifier)];
  }

  private throwDice(test: Test, count: number, modifiers: readonly Modifier[]): Roll {
    let add = 0;
    let plain = !test.naturals || count <= (test.dice ?? 1);
    for (let at = 0; at < modifiers.length; at++) {
      const modifier = modifiers[at] as Modifier;
      add += modifier.add ?? 0;
      if (modifier.edge || modifier.reroll) plain = false;
    }
    if (!plain) return this.throwAndChoose(test, count, modifiers, add);
    const faces = this.source.faces(count, test.sides ?? 6, test);
    return this.record(test, faces, modifiers, sumOf(faces) + add, passes(test, faces, add));
  }

  /** A throw from which some dice may be set aside. */
  private throwAndChoose(test: Test, count: number, modifiers: readonly Modifier[], add: number): Roll {
    const sides = test.sides ?? 6;
    const edge = edgeOf(modifiers);
    const dropped: number[] = [];

    // A test with natural results has a fixed number of dice that count, so of any more only the best are kept.
    const counting = test.naturals ? Math.min(count, test.dice ?? 1) : count;
    const best = (faces: number[]): number[] => {
      if (counting < count)
        dropped.push(...faces.sort((a, b) => (test.under ? a - b : b - a)).splice(counting));
      return faces;
    };

    const attempt = (): number[] => {
      if (edge === 0) return best(this.source.faces(count, sides, test));
      const both = this.source.faces(count * 2, sides, test);
      const [first, second] = [best(both.slice(0, count)), best(both.slice(count))];
      const keepHigher = edge > 0 !== (test.under ?? false);
      const keepFirst = sumOf(first) >= sumOf(second) === keepHigher;
      dropped.push(...(keepFirst ? second : first));
      return keepFirst ? first : second;
    };

    let faces = attempt();
    const rerolls = (what: Modifier['reroll']): boolean =>
      !test.secondTry && modifiers.some((it) => it.reroll === what);
    if (rerolls('failure') && passes(test, faces, add) === false) {
      dropped.push(...faces);
      faces = attempt();
    } else if (rerolls('ones') && faces.includes(1)) {
      const ones = faces.filter((face) => face === 1);
      dropped.push(...ones);
      faces = [...faces.filter((face) => face !== 1), ...this.source.faces(ones.length, sides, test)];
    }

    const roll = this.record(test, faces, modifiers, sumOf(faces) + add, passes(test, faces, add));
    if (dropped.length > 0) roll.dropped = dropped;
    return roll;
  }

  private record(
    test: Test,
    faces: number[],
    modifiers: readonly Modifier[],
    total: number,
    passed: boolean | null,
  ): Roll {
    const { name, side, roller, sides = 6 } = test;
    const roll: Roll = { name, side, roller, sides, faces, modifiers, total, passed };
    if (test.target !== undefined) roll.target = test.target;
    if (test.needs !== undefined) roll.needs = test.needs;
    if (test.secondTry) roll.secondTry = true;
    if (test.under) roll.under = true;
    if (test.naturals) roll.naturals = true;
    if (faces.length > 0 && this.source.isTyped(test)) roll.typed = true;
    return roll;
  }
}

function applies(rule: HouseRule, test: Test): boolean {
  if (rule.test !== test.name || (rule.side !== undefined && rule.side !== test.side)) return false;
  return (rule.tags ?? []).every((tag) => test.tags?.includes(tag));
}

function countWith(test: Test, modifiers: readonly Modifier[]): number {
  let count = test.dice ?? 1;
  for (let at = 0; at < modifiers.length; at++) count += modifiers[at]?.dice ?? 0;
  return count;
}

function edgeOf(modifiers: readonly Modifier[]): number {
  if (modifiers.length === 0) return 0;
  return (
    Number(modifiers.some((it) => it.edge === 'advantage')) -
    Number(modifiers.some((it) => it.edge === 'disadvantage'))
  );
}

function sumOf(faces: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < faces.length; at++) sum += faces[at] as number;
  return sum;
}

function passes(test: Test, faces: readonly number[], add: number): boolean | null {
  if (test.needs === undefined) return null;
  const natural = sumOf(faces);
  const under = test.under ?? false;
  if (test.naturals && natural === faces.length) return under;
  if (test.naturals && natural === faces.length * (test.sides ?? 6)) return !under;
  return under ? natural + add <= test.needs : natural + add >= test.needs;
}

export function seededDice(seed: string, houseRules: readonly HouseRule[] = []): Dice {
  return new Dice(new SeededSource(positionOf(seed)), houseRules);
}

/** Dice that show these faces in order, and throw `DiceWanted` after the last. */
export function scriptedDice(faces: readonly number[], houseRules: readonly HouseRule[] = []): Dice {
  return new Dice(new ScriptedSource(faces, new SeededSource(positionOf('lots'))), houseRules);
}
