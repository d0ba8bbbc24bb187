import { branch, positionOf } from '../core/dice/seeded';
import { playOut } from '../core/play';
import type { RuleSet } from '../core/rule-set';
import type { SideId } from '../core/side';
import { playerAt, type Level } from './levels';

/** Totals over a run of games. All are whole numbers, so batches add up the same in any order. */
export interface Tally {
  games: number;
  wins: Record<SideId, number>;
  draws: number;
  turns: number;
  stats: Record<string, number>;
}

export interface Batch {
  start: unknown;
  players: Readonly<Record<SideId, Level>>;
  seed: string;
  /** The number of its first game. Each game's dice depend only on the seed and its number. */
  from: number;
  games: number;
}

function addCounts(to: Record<string, number>, counts: Readonly<Record<string, number>>): void {
  for (const [name, count] of Object.entries(counts)) to[name] = (to[name] ?? 0) + count;
}

export function emptyTally(sides: readonly SideId[]): Tally {
  return {
    games: 0,
    wins: Object.fromEntries(sides.map((side) => [side, 0])),
    draws: 0,
    turns: 0,
    stats: {},
  };
}

export function addTally(to: Tally, more: Tally): void {
  to.games += more.games;
  to.draws += more.draws;
  to.turns += more.turns;
  addCounts(to.wins, more.wins);
  addCounts(to.stats, more.stats);
}

export function simulate(rules: RuleSet, { start, players, seed, from, games }: Batch): Tally {
  const origin = positionOf(seed);
  const seated = new Map(Object.entries(players).map(([side, level]) => [side, playerAt(level)]));
  const tally = emptyTally([...seated.keys()]);
  for (let game = from; game < from + games; game++) {
    const end = playOut(
      rules,
      start,
      branch(origin, game),
      (side) => seated.get(side) ?? playerAt('drilled'),
    );
    const { winner, turns, stats } = rules.outcome(end);
    addTally(tally, {
      games: 1,
      wins: winner === null ? {} : { [winner]: 1 },
      draws: Number(winner === null),
      turns,
      stats,
    });
  }
  return tally;
}
