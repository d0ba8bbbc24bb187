import { z } from 'zod';
import type { SideId } from '../../core/side';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { addCounts, addTally, emptyTally, simulate, type Batch, type Observer } from '../../players/simulate';

const counts = z.record(z.string(), z.number());
const sighting = z.object({ game: z.int().min(0), score: z.number() });

/** What a playtest has counted. All are whole numbers, so batches add up the same in any order. */
export const findingsSchema = z.object({
  games: z.int().min(0),
  wins: counts,
  draws: z.int().min(0),
  turns: z.number(),
  stats: counts,
  /** For each measure, the sum of its value in each game, and of its square. */
  sums: counts,
  squares: counts,
  /** For each ploy, the games in which it was used, and the times that it was on offer. */
  usedIn: counts,
  offered: counts,
  /** By `turns/winner`, where a draw has no winner: how many games ended so, and the first that did. */
  endings: counts,
  firsts: counts,
  /** By the id of an extreme, the game that went furthest. */
  extremes: z.record(z.string(), sighting),
});
export type Findings = z.infer<typeof findingsSchema>;

export const EXTREMES = {
  shortest: 'The shortest',
  longest: 'The longest',
  comeback: 'The greatest comeback',
  bloodiest: 'The hardest fought',
} as const;

export function emptyFindings(sides: readonly SideId[]): Findings {
  return {
    ...emptyTally(sides),
    sums: {},
    squares: {},
    usedIn: {},
    offered: {},
    endings: {},
    firsts: {},
    extremes: {},
  };
}

function sight(findings: Findings, id: string, seen: z.infer<typeof sighting>): void {
  const held = findings.extremes[id];
  if (!held || seen.score > held.score || (seen.score === held.score && seen.game < held.game))
    findings.extremes[id] = seen;
}

export function addFindings(to: Findings, more: Findings): void {
  addTally(to, more);
  for (const part of ['sums', 'squares', 'usedIn', 'offered', 'endings'] as const)
    addCounts(to[part], more[part]);
  for (const [ending, game] of Object.entries(more.firsts))
    to.firsts[ending] = Math.min(game, to.firsts[ending] ?? game);
  for (const [id, seen] of Object.entries(more.extremes)) sight(to, id, seen);
}

function observer(rules: RuleSet, findings: Findings, game: number): Observer {
  const { playtestSupport } = rules;
  const values = new Map<string, number>();
  const count = (measure: string, amount: number = 1): unknown =>
    values.set(measure, (values.get(measure) ?? 0) + amount);
  /** Who was ahead as each turn began. */
  const leaders: SideId[][] = [];
  return {
    watch(before, action, events) {
      if (!playtestSupport) return;
      leaders[playtestSupport.turn(before)] ??= playtestSupport.leaders(before);
      const { taken = [], offered = [] } = action ? playtestSupport.choice(before, action, events) : {};
      for (const id of taken) count(`ploy.${id}`);
      for (const id of offered) findings.offered[id] = (findings.offered[id] ?? 0) + 1;
      for (const event of events) {
        for (const { by, to, amount } of playtestSupport.harm(event)) {
          if (by !== null) count(`dealt.${by}`, amount);
          count(`taken.${to}`, amount);
          count('harm', amount);
        }
      }
    },
    ended(end, { winner, turns, stats }) {
      const isBehind = (ahead: SideId[] | undefined): boolean =>
        winner !== null && ahead?.includes(winner) === false;
      const cameBack = isBehind(leaders[Math.floor(turns / 2) + 1]);
      count(winner === null ? 'draws' : `wins.${rules.sides(end).findIndex(({ id }) => id === winner)}`);
      count('turns', turns);
      count('comebacks', Number(cameBack));
      for (const [name, amount] of Object.entries(stats)) count(`stat.${name}`, amount);
      for (const { id, strength } of playtestSupport?.pieces(end) ?? []) {
        count(`survived.${id}`, Number(strength > 0));
        count(`left.${id}`, strength);
      }
      for (const [measure, value] of values) {
        findings.sums[measure] = (findings.sums[measure] ?? 0) + value;
        findings.squares[measure] = (findings.squares[measure] ?? 0) + value * value;
        if (measure.startsWith('ploy.')) addCounts(findings.usedIn, { [measure.slice('ploy.'.length)]: 1 });
      }
      const ending = `${turns}/${winner ?? ''}`;
      addCounts(findings.endings, { [ending]: 1 });
      findings.firsts[ending] ??= game;
      sight(findings, 'shortest', { game, score: 0 - turns });
      sight(findings, 'longest', { game, score: turns });
      if (cameBack) sight(findings, 'comeback', { game, score: leaders.filter(isBehind).length });
      if (values.get('harm')) sight(findings, 'bloodiest', { game, score: values.get('harm') ?? 0 });
    },
  };
}

/** The games that `simulate` plays, with everything in them counted. */
export function playtest(rules: RuleSet, batch: Batch): Findings {
  const findings = emptyFindings([]);
  const tally = simulate(rules, batch, (game) => observer(rules, findings, game));
  return { ...findings, ...tally };
}

export interface Ending {
  turns: number;
  winner: SideId | null;
  games: number;
  first: number;
}

/** From the shortest up. */
export function endingsIn({ endings, firsts }: Findings): Ending[] {
  const all = Object.entries(endings).map(([key, games]) => ({
    turns: parseInt(key),
    winner: key.slice(key.indexOf('/') + 1) || null,
    games,
    first: firsts[key] ?? 0,
  }));
  return all.sort((a, b) => a.turns - b.turns || a.first - b.first);
}

/** The first game with this result and the median length for it. */
export function typicalGame(findings: Findings, winner: SideId | null): number | undefined {
  let passed = 0;
  const half = (winner === null ? findings.draws : (findings.wins[winner] ?? 0)) / 2;
  return endingsIn(findings).find((ending) => ending.winner === winner && (passed += ending.games) >= half)
    ?.first;
}
