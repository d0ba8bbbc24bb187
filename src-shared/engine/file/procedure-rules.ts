// Rolls that are followed by results, as in an attack or a test.
import { settledValue, type Formula } from './formula';
import type { Described } from './piece-rules';
import { formulasOfRoll, type RollRule } from './roll-rules';
import type { Saying } from './saying';

/** What a line of results does to one unit. */
export interface EffectRule {
  loses: Formula;
  destroyed: Formula;
  routs: Formula;
  retreats: Formula;
  /** How it retreats: with its back turned, so many degrees off the straight way, and with an attack on whom it meets. */
  turns: boolean;
  veers: Formula;
  collides: string | null;
  withdraws: Formula;
  /** Its charge comes to nothing. */
  balks: boolean;
  forms: string | null;
  adds: ReadonlyMap<string, Formula>;
  gets: readonly string[];
  clears: readonly string[];
  takes: readonly string[];
  /** What the unit’s own side picks one of, afterwards. */
  chooses: readonly { name: string; effect: EffectRule }[];
}

export interface ResultRule {
  about: string;
  says: Saying;
  /** A word or two over the table. */
  cries: string;
  when: Formula;
  unit: EffectRule | null;
  target: EffectRule | null;
}

/** Rolls and then results, as an attack, a unit's action on itself and a test all have. */
export interface Procedure extends Described {
  /** What follows the game's id in `odds`. No two share one. */
  key: string;
  when: Formula;
  rolls: readonly RollRule[];
  results: readonly ResultRule[];
  says: Saying;
}

export interface TestRule extends Procedure {
  kind: 'test';
  at: 'activation' | 'turn-end' | null;
  /** When its leader may spend one of his number to have it taken again. */
  retry: { when: Formula; says: Saying } | null;
}

/** With those that can be chosen. */
export function effectsOf({ results }: Pick<Procedure, 'results'>): EffectRule[] {
  return results
    .flatMap(({ unit, target }) => [unit ?? [], target ?? []].flat())
    .flatMap((effect) => [effect, ...effect.chooses.map((it) => it.effect)]);
}

/** All that its rolls and results depend on. */
export function formulasOf(procedure: Procedure): Formula[] {
  return [
    ...procedure.rolls.flatMap(formulasOfRoll),
    ...procedure.results.map(({ when }) => when),
    ...effectsOf(procedure).flatMap((it) => [
      it.loses,
      it.destroyed,
      it.routs,
      it.retreats,
      it.veers,
      it.withdraws,
      ...it.adds.values(),
    ]),
  ];
}

/** Whether an action can end in the unit's own withdrawal. */
export function isWithdrawal({ results }: Pick<Procedure, 'results'>): boolean {
  return results.some(({ unit }) => unit !== null && settledValue(unit.withdraws.term, () => null) !== 0);
}
