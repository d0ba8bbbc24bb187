import { Dice, seededDice } from '../../core/dice/dice';
import { everyPath, TooManyWays } from '../../core/dice/enumerated';
import type { HouseRule } from '../../core/dice/roll';
import type { Formula, Situation } from '../file/formula';
import { formulasOf, type Procedure } from '../file/game';
import { arcTagOf, NO_EFFECT, resolve } from '../rules/resolve';
import type { Stance } from '../rules/stance';
import type { Effect } from '../rules/state';

export interface Outcome {
  chance: number;
  line: number | null;
  unit: Effect;
  target: Effect;
}

/** An estimate need not be exact, and there may be thousands to make. */
const [MOST_PATHS, MOST_WORK, SAMPLES] = [250, 1500, 100];
const MOST_KEPT = 50_000;

/** Each way that `run` turns out with its chance, or a fixed sample of them where there are many. */
export function waysOf<T>(
  run: (dice: Dice) => T,
  houseRules: readonly HouseRule[],
): { result: T; chance: number }[] {
  const ways: { result: T; chance: number }[] = [];
  try {
    for (const path of everyPath((source) => run(new Dice(source, houseRules)), MOST_WORK)) {
      if (
        ways.push({ result: path.result, chance: Number((path.ways << 40n) / path.of) / 2 ** 40 }) >
        MOST_PATHS
      )
        throw new TooManyWays();
    }
    return ways;
  } catch (error) {
    if (!(error instanceof TooManyWays)) throw error;
    const dice = seededDice('estimate', houseRules);
    return Array.from({ length: SAMPLES }, () => ({ result: run(dice), chance: 1 / SAMPLES }));
  }
}

/** Runs a game's real actions and tests, and keeps the answers. Situations that a rule cannot tell apart share one. */
export class Outcomes {
  private readonly byProcedure = new Map<
    Procedure,
    { names: Formula['names']; known: Map<string, Outcome[]> }
  >();

  constructor(
    private readonly houseRules: readonly HouseRule[],
    private readonly wholeCells: boolean,
  ) {}

  of(procedure: Procedure, now: Situation, unit: Stance, target: Stance | null): readonly Outcome[] {
    let kept = this.byProcedure.get(procedure);
    if (!kept) {
      const names = formulasOf(procedure).flatMap((formula) =>
        formula.names.filter(({ of }) => of !== 'rolls'),
      );
      kept = {
        names: [...new Map(names.map((it) => [`${it.of}.${it.name}`, it])).values()],
        known: new Map(),
      };
      this.byProcedure.set(procedure, kept);
    }
    const read = kept.names.map((name) => (name.of === 'battle' ? now[name.name] : now[name.of][name.index]));
    const tags = this.houseRules.length > 0 ? [unit.tags, target?.tags, arcTagOf(now)].join('/') : '';
    const key = `${now.unit[0]} ${now.target[0]} ${read.join()} ${tags}`;
    let outcomes = kept.known.get(key);
    if (outcomes) return outcomes;
    if (kept.known.size >= MOST_KEPT) kept.known.clear();
    const parties = {
      unit: { id: null, side: null, tags: unit.tags },
      target: { id: null, side: null, tags: target?.tags ?? [] },
    };
    const merged = new Map<string, Outcome>();
    for (const { result, chance } of waysOf(
      (dice) => resolve(procedure, now, dice, parties, this.wholeCells),
      this.houseRules,
    )) {
      const { unit: own = NO_EFFECT, target: other = NO_EFFECT } = result.told;
      const same = JSON.stringify([result.line, own, other]);
      merged.set(same, {
        chance: chance + (merged.get(same)?.chance ?? 0),
        line: result.line,
        unit: own,
        target: other,
      });
    }
    kept.known.set(key, (outcomes = [...merged.values()]));
    return outcomes;
  }
}
