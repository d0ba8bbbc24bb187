import { marginOf } from '../../core/dice/odds';
import { keyInWords, percent } from '../../core/words';
import type { CountedChoice } from '../../kit/playtest';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import type { Findings } from './findings';

/** Something that has a value in every game. */
export interface Measure {
  id: string;
  name: string;
  group: string;
  /** It is 0 or 1 in each game, so its mean is a share of the games. */
  share: boolean;
}

/** Sides go by their place in the list, so that two scenarios can be compared. */
export function measuresOf(rules: RuleSet, start: unknown, findings: readonly Findings[]): Measure[] {
  const { playtestSupport } = rules;
  const sides = rules.sides(start);
  const of = (group: string, id: string, name: string, share: boolean = false): Measure => ({
    id,
    name,
    group,
    share,
  });
  // A count with a dot in its name is of one order or power, and those are ploys.
  const stats = [...new Set(findings.flatMap((it) => Object.keys(it.stats)))].filter(
    (name) => !name.includes('.'),
  );
  const pieces = playtestSupport?.pieces(start) ?? [];
  const named = pieces.map(({ id, name, side, strength }) => {
    const twin = pieces.some((other) => other.name === name && other.side !== side);
    return { id, strength, name: twin ? `${name} (${sides.find((it) => it.id === side)?.name})` : name };
  });
  return [
    ...sides.map(({ name }, index) => of('Results', `wins.${index}`, `Wins for ${name}`, true)),
    of('Results', 'draws', 'Draws', true),
    of('Results', 'turns', 'Length in turns'),
    ...(playtestSupport ? [of('Results', 'comebacks', 'Comebacks', true)] : []),
    ...stats.sort().map((name) => of('In each game', `stat.${name}`, keyInWords(name))),
    ...(playtestSupport?.repertoire(start) ?? []).map(({ id, name, group }) =>
      of('Choices', `ploy.${id}`, `${group}: ${name}`),
    ),
    ...named.flatMap(({ id, name, strength }) => [
      of('Units', `dealt.${id}`, `${name}: ${playtestSupport?.measure} dealt`),
      of('Units', `taken.${id}`, `${name}: ${playtestSupport?.measure} taken`),
      of('Units', `survived.${id}`, `${name}: survival`, true),
      ...(strength > 1 ? [of('Units', `left.${id}`, `${name}: strength left`)] : []),
    ]),
  ];
}

export const Z_95 = 1.96;

export function meanIn({ sums, games }: Findings, measure: string): number {
  return games > 0 ? (sums[measure] ?? 0) / games : 0;
}

/** The variance of one game's value, over all these runs together. */
export function varianceIn(runs: readonly Findings[], measure: string): number {
  const [games = 0, sum = 0, squares = 0] = [
    (it: Findings) => it.games,
    (it: Findings) => it.sums[measure],
    (it: Findings) => it.squares[measure],
  ].map((part) => runs.reduce((all, run) => all + (part(run) ?? 0), 0));
  return games > 1 ? Math.max(0, (squares - (sum * sum) / games) / (games - 1)) : 0;
}

/** The mean, and half its 95% interval. */
export function estimateOf(
  findings: Findings,
  { id, share }: Pick<Measure, 'id' | 'share'>,
): { mean: number; margin: number } {
  const { games, sums } = findings;
  const margin = share
    ? marginOf(sums[id] ?? 0, games)
    : Z_95 * Math.sqrt(varianceIn([findings], id) / Math.max(1, games));
  return { mean: meanIn(findings, id), margin };
}

export function amountInWords(value: number, share: boolean): string {
  return share ? percent(value, 1) : value.toFixed(Math.abs(value) < 10 ? 2 : 1);
}

export interface Usage extends CountedChoice {
  perGame: number;
  /** Of the games; or, where the rule set says what was on offer, of the times that it was. */
  share: number;
  ofOffers: boolean;
  flag: 'always' | 'never' | null;
}

export function usageIn(rules: RuleSet, start: unknown, findings: Findings): Usage[] {
  return (rules.playtestSupport?.repertoire(start) ?? []).map((choice) => {
    const [times, offers] = [findings.sums[`ploy.${choice.id}`] ?? 0, findings.offered[choice.id] ?? 0];
    const share =
      offers > 0 ? times / offers : (findings.usedIn[choice.id] ?? 0) / Math.max(1, findings.games);
    const flag = findings.games === 0 ? null : times === 0 ? 'never' : share >= 1 ? 'always' : null;
    return {
      ...choice,
      perGame: meanIn(findings, `ploy.${choice.id}`),
      share,
      ofOffers: offers > 0,
      flag,
    };
  });
}
