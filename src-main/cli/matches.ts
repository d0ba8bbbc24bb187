import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { marginOf } from '@shared/core/odds';
import { present } from '@shared/core/refusal';
import { counted } from '@shared/core/words';
import { freshSeed } from '../services/context';
import { scenarioNamed } from '../services/scenario-named';
import { runSimulation } from '../services/simulation';
import { itemsOfKind } from '../store/items';
import { workHere } from '../workers/jobs';
import { startPool } from '../workers/pool';
import { count, playersOf, runs, withRuleFlags, type RuleFlags } from './command';
import { progress, table } from './output';

const MOST_WORKERS = 64;

export function addMatchCommands(program: Command): void {
  const play = withRuleFlags(
    program.command('play <scenario>').description('have the computer play a scenario, and store it'),
  );
  runs<RuleFlags>(play, async ({ args: [scenario = ''], flags, library }) => {
    const seats = Object.fromEntries(
      Object.entries(playersOf(flags)).map(([side, player]) => [side, { player }]),
    );
    const { item, outcome } = await library().ask('match.play', {
      scenario,
      seats,
      options: flags.set,
      seed: flags.seed,
    });
    const { winner, turns, places } = present(outcome, 'outcome');
    return {
      json: { id: item.id, winner, turns, places },
      text: `${item.name}: ${item.summary}\nIt took ${counted(turns, 'turn')}, and is stored as match ${item.id}.`,
    };
  });

  runs(
    program.command('match').description('stored races and battles').command('list').description('list them'),
    ({ library }) => {
      const matches = itemsOfKind(library().db, 'match').map(({ id, rules, finished, name, summary }) => ({
        id,
        rules,
        finished,
        name,
        summary,
      }));
      const rows = matches.map(({ id, rules, name, summary }) => [id, rules ?? '', name, summary]);
      return {
        json: { matches },
        text:
          rows.length > 0
            ? table(['Match', 'Rules', 'Name', 'State'], rows)
            : 'No matches yet. Try: play circus',
      };
    },
  );

  const simulate = withRuleFlags(
    program.command('simulate <scenario>').description('play many games and add them up; nothing is stored'),
  )
    .requiredOption('--games <n>', 'how many', count('--games'))
    .option(
      '--workers <n>',
      'threads to use; one for each core unless given',
      count('--workers', MOST_WORKERS),
    );
  runs<RuleFlags & { games: number; workers?: number }>(
    simulate,
    async ({ args: [name = ''], flags, existingLibrary }) => {
      const scenario = scenarioNamed(name, () => existingLibrary()?.db);
      const { games, seed = freshSeed(), set: options = {} } = flags;
      const players = playersOf(flags);
      const workers = Math.min(games, flags.workers ?? availableParallelism());
      const pool = workers > 1 ? startPool(workers) : null;
      try {
        const { wins, draws, turns, stats, seconds } = await runSimulation(
          pool?.work ?? workHere,
          { scenario, options, players, games, seed, workers },
          (played) => progress(played, games, 'games'),
        );
        const shares = [...Object.entries(wins), ['(drawn)', draws] as const].map(([side, won]) => [
          side,
          won,
          `${((100 * won) / games).toFixed(1)}%`,
          `±${(100 * marginOf(won, games)).toFixed(1)}`,
        ]);
        const totals = Object.entries({ turns, ...stats }).map(([name, total]) => [
          name,
          total,
          (total / games).toFixed(3),
        ]);
        return {
          json: { games, seconds, wins, draws, meanTurns: turns / games, stats, seed },
          text: [
            `${counted(games, 'game')} in ${seconds.toFixed(2)} s, from seed ${seed}`,
            table(['Side', 'Wins', 'Share', '95%'], shares),
            table(['Count', 'Total', 'A game'], totals),
          ].join('\n\n'),
        };
      } finally {
        await pool?.close();
      }
    },
  );
}
