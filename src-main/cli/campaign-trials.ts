import type { Command } from 'commander';
import { LARGE_BATTLE, summaryOfTrials, type Trial, type TrialSummary } from '@shared/campaign/running/trial';
import { counted, nameKey, percent } from '@shared/core/words';
import { dealGames } from '@shared/players/batches';
import { templateOf } from '@shared/ready-campaigns';
import { freshSeed } from '../services/context';
import { requestFrom, withSetupFlags, type SetupFlags } from './campaign-setup';
import { countParser, setAction } from './command';
import { progress, table } from './output';
import { onWorkers, withWorkersFlag, type WorkerFlags } from './workers';

interface TrialFlags extends SetupFlags, WorkerFlags {
  side?: string;
  idle?: string;
}

function summaryInWords(summary: TrialSummary): string {
  const { games, wins, draws, meanTurns, meanBattles, largeBattles, comebacks } = summary;
  const rows = [...Object.entries(wins), ['nobody', draws] as const];
  return [
    table(
      ['Winner', 'Campaigns', 'Share'],
      rows.map(([side, won]) => [side, won, percent(won / games)]),
    ),
    `On average a campaign took ${meanTurns.toFixed(1)} turns and ${meanBattles.toFixed(1)} battles. ` +
      `${percent(largeBattles)} of the battles had at least ${LARGE_BATTLE} units a side. ` +
      `The winner came from behind ${counted(comebacks, 'time')}.`,
  ].join('\n\n');
}

export function addTrialCommand(campaign: Command): void {
  const command = withWorkersFlag(withSetupFlags(campaign.command('simulate <template>')))
    .description('play many whole campaigns, and store nothing')
    .requiredOption('--games <n>', 'how many', countParser('--games', 100_000))
    .option('--idle <side>', 'on a map: a side that only holds')
    .option('--name <name>', 'as for new; it has no effect')
    .option('--side <side>', 'as for new; the computer plays it');
  setAction<TrialFlags>(command, async (call) => {
    const { subject: template, flags, catalog, library, ruleOptions } = call;
    const { games, seed = freshSeed() } = flags;
    const request = requestFrom(catalog, () => library('read').db, template, flags);
    const { rules } = templateOf(catalog, template, request);
    const batch = {
      template,
      request: { ...request, rules },
      options: ruleOptions(rules),
      seed,
      idle: flags.idle && nameKey(flags.idle),
    };
    const trials: Trial[] = [];
    await onWorkers(call, (work, workers) =>
      dealGames({
        runs: 1,
        games,
        workers,
        now: Date.now,
        async play(_, from, count) {
          trials.push(...(await work('campaignTrials', { ...batch, rules, from, games: count })));
          progress(trials.length, games, 'campaigns');
        },
      }),
    );
    const summary = summaryOfTrials(trials);
    return { json: { ...summary, seed }, text: summaryInWords(summary) };
  });
}
