import type { HouseRule } from '../../core/dice/roll';
import { waysOf } from '../../kit/trials';
import type { Formula, Situation } from '../file/formula';
import { formulasOf, type Procedure } from '../file/procedure-rules';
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
export const QUICK = { paths: 250, work: 1500, samples: 100 };
const MOST_KEPT = 50_000;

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
      QUICK,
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
