import type { Command } from 'commander';
import { requireSound } from '@shared/campaign/battle-day';
import { accountOf } from '@shared/campaign/books';
import { endingOf, frontOf, winnerOf, type Campaign } from '@shared/campaign/campaign';
import { lengthOf, stageOf } from '@shared/campaign/chain';
import { levelOf } from '@shared/campaign/heroes';
import { campaignSummary, verdictOf } from '@shared/campaign/summary';
import { counted } from '@shared/core/words';
import { itemNamed } from '../store/items';
import { count, playersOf, runs, withOptions, withRuleFlags, type RuleFlags } from './command';
import { progress, table, type Report } from './output';

function campaignReport(campaign: Campaign): Report {
  const { chain } = campaign;
  const ending = endingOf(campaign);
  const battles = campaign.battles
    .filter(({ result }) => result)
    .map((battle) => ({
      matchId: battle.matchId,
      winner: battle.result?.outcome.winner ?? null,
      name: stageOf(chain, battle.stage).name,
      verdict: verdictOf(campaign, battle),
      applied: battle.aftermath !== null,
    }));
  const units = campaign.units.map(({ id, name, side, quality, experience, honours }) => ({
    name,
    side,
    ...accountOf(campaign, id),
    quality,
    experience,
    honours: honours.map(({ title }) => title),
  }));
  const heroes = campaign.heroes.map(({ name, side, status, experience, wounds, traits }) => ({
    name,
    side,
    status,
    level: levelOf(chain.tables, experience),
    wounds: wounds.map((wound) => wound.name),
    traits: traits.map((trait) => trait.name),
  }));

  const parts = [
    `${campaign.name}. ${campaignSummary(campaign)}.`,
    battles.length > 0 &&
      table(
        ['', 'Battle', 'Result', 'Match'],
        battles.map(({ name, verdict, matchId }, index) => [index + 1, name, verdict ?? '', matchId]),
      ),
    table(
      ['Unit', 'Quality', 'Initial', 'Lost', 'Returned', 'Recruited', 'Strength', 'Honours'],
      units.map(({ name, quality, initial, lost, returned, recruited, strength, honours }) => {
        const standing = strength > 0 ? quality : 'wiped out';
        return [name, standing, initial, lost, returned, recruited, strength, honours.join('; ')];
      }),
    ),
    table(
      ['Hero', 'Status', 'Level', 'Wounds and traits'],
      heroes.map((it) => [it.name, it.status, it.level, [...it.wounds, ...it.traits].join('; ')]),
    ),
    ending?.text,
  ];
  return {
    json: {
      name: campaign.name,
      template: chain.id,
      finished: ending !== null,
      winner: winnerOf(campaign),
      ending: ending?.name ?? null,
      battles,
      units,
      heroes,
    },
    text: parts.filter(Boolean).join('\n\n'),
  };
}

export function addCampaignCommands(program: Command): void {
  const campaign = program.command('campaign').description('linked campaigns');

  const found = withOptions(
    campaign.command('new <template>').description('start a campaign, such as sea-peoples'),
  ).requiredOption('--name <name>', 'what to call it');
  runs<RuleFlags & { name: string }>(found, async ({ args: [template], flags, library }) => {
    const open = await library().ask('campaign.create', { template, name: flags.name, options: flags.set });
    return campaignReport(open.campaign);
  });

  const run = withRuleFlags(
    campaign.command('run <name>').description('have the computer fight the next battles, on both sides'),
  ).option('--battles <n>', 'how many; all that are left unless given', count('--battles'));
  runs<RuleFlags & { battles?: number }>(run, async ({ args: [name = ''], flags, library }) => {
    const { db, ask } = library();
    let open = await ask('campaign.open', itemNamed(db, 'campaign', name));
    const orders = { seed: flags.seed, players: playersOf(flags), options: flags.set ?? {} };
    // Before a waiting aftermath goes in, so that a refused command stores nothing.
    requireSound(open.campaign, orders);
    const waiting = frontOf(open.campaign)?.battle;
    if (waiting?.result)
      open = await ask('campaign.applyAftermath', { ...open.item, battle: waiting.number });

    const front = frontOf(open.campaign);
    const left = front ? lengthOf(open.campaign.chain) - front.number + 1 : 0;
    if (left < (flags.battles ?? 1))
      console.error(`${open.campaign.name} has ${counted(left, 'battle')} left to fight.`);
    const battles = Math.min(left, flags.battles ?? left);
    for (let done = 1; done <= battles && !open.item.finished; done++) {
      open = await ask('campaign.resolveBattle', { ...open.item, ...orders, apply: true });
      progress(open.item.finished ? battles : done, battles, 'battles');
    }
    return campaignReport(open.campaign);
  });

  runs(
    campaign.command('show <name>').description('show the battles, the army and its heroes'),
    async ({ args: [name = ''], library }) => {
      const { db, ask } = library();
      return campaignReport((await ask('campaign.open', itemNamed(db, 'campaign', name))).campaign);
    },
  );
}
