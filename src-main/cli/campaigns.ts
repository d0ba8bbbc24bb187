import type { Command } from 'commander';
import { chronicleOf } from '@shared/campaign/chronicle/chronicle';
import { soleViewerOf } from '@shared/campaign/map/audience';
import { viewFor } from '@shared/campaign/map/view';
import type { Campaign } from '@shared/campaign/record/campaign';
import { usualRun } from '@shared/campaign/running/autoplay';
import { counted, listed, nameKey } from '@shared/core/words';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { DEFAULT_LEVEL } from '@shared/players/levels';
import { TEMPLATE_IDS, templateOf } from '@shared/ready-campaigns';
import { freshSeed } from '../services/context';
import { loadCampaign } from '../store/campaigns';
import { read, type Database } from '../store/database';
import { itemNamed } from '../store/items';
import { campaignReport } from './campaign-report';
import { requestFrom, withSetupFlags, type SetupFlags } from './campaign-setup';
import { addTrialCommand } from './campaign-trials';
import { countParser, playersOf, setAction, withRuleFlags, type RuleFlags } from './command';
import { progress, type Output } from './output';

interface NewFlags extends SetupFlags {
  name: string;
  side?: string;
}

interface FogFlags {
  umpire?: boolean;
}

function campaignNamed(db: Database, name: string): Campaign {
  return read(db, () => loadCampaign(db, itemNamed(db, 'campaign', name).id));
}

/** A war that somebody is playing in the window keeps its fog, unless the umpire asks. */
function isLifted({ course }: Campaign, { umpire }: FogFlags = {}): boolean {
  return umpire === true || !course.watcher;
}

function reportWithFog(catalog: Catalog, campaign: Campaign, flags?: FogFlags): Output {
  const viewer = isLifted(campaign, flags) ? undefined : soleViewerOf(campaign);
  return campaignReport(catalog, campaign, viewer);
}

export function addCampaignCommands(program: Command): void {
  const campaign = program.command('campaign').description('chains, maps and clubs’ books');

  const creating = withSetupFlags(
    campaign.command('new <template>').description(`start a campaign: ${listed(TEMPLATE_IDS, 'or')}`),
  )
    .requiredOption('--name <name>', 'what to call it')
    .option('--side <side>', 'the side that you will play in the window');
  setAction<NewFlags>(creating, async ({ subject: id, flags, catalog, library, ruleOptions }) => {
    const { db, ask } = library();
    const { name, seed = freshSeed(), side } = flags;
    const template = templateOf(catalog, id, { ...requestFrom(catalog, () => db, id, flags), seed });
    const commanders = side === undefined ? undefined : { [nameKey(side)]: 'human' as const };
    await ask('campaign.create', {
      template,
      name,
      seed,
      commanders,
      // With no side to play, it is a trial between equals.
      opponent: side === undefined ? DEFAULT_LEVEL : undefined,
      options: ruleOptions(template.rules),
    });
    return campaignReport(catalog, campaignNamed(db, name));
  });

  const running = withRuleFlags(
    campaign.command('run <name>').description('have the computer play every side'),
  ).option('--battles <n>', 'how many; all that are left unless given', countParser('--battles'));
  setAction<RuleFlags & { battles?: number }>(
    running,
    async ({ subject: name, flags, catalog, library, ruleOptions }) => {
      const { db, ask } = library('change');
      const before = campaignNamed(db, name);
      const orders = {
        seed: flags.seed,
        players: playersOf(flags),
        options: ruleOptions(before.template.rules),
        run: true,
      };
      const wanted = flags.battles ?? usualRun(before);
      let item = itemNamed(db, 'campaign', name);
      for (let done = 0; done < wanted && !item.finished; done++) {
        ({ item } = await ask('campaign.resolveBattle', { ...item, ...orders }));
        if (flags.battles) progress(item.finished ? wanted : done + 1, wanted, 'battles');
      }
      const after = campaignNamed(db, name);
      const fought = after.battles.length - before.battles.filter(({ result }) => result).length;
      if (fought < (flags.battles ?? 1))
        console.error(`${after.name} had ${counted(fought, 'battle')} left to fight.`);
      return reportWithFog(catalog, after);
    },
  );

  addTrialCommand(campaign);

  const withUmpire = (usage: string, description: string): Command =>
    campaign
      .command(usage)
      .description(description)
      .option('--umpire', 'lift the fog from a war that is being played in the window');

  const show = withUmpire('show <name>', 'show the sides, battles, units and heroes');
  setAction<FogFlags>(show, ({ subject, flags, catalog, library }) =>
    reportWithFog(catalog, campaignNamed(library('read').db, subject), flags),
  );

  setAction<FogFlags>(
    withUmpire('chronicle <name>', 'tell the story so far'),
    ({ subject, flags, catalog, library }) => {
      const whole = campaignNamed(library('read').db, subject);
      const known = isLifted(whole, flags) ? whole : viewFor(whole, soleViewerOf(whole));
      const chapters = chronicleOf(catalog, known).map(({ kind, title, paragraphs, battle }) => {
        return { kind, title, paragraphs, matchId: battle?.matchId ?? null };
      });
      const text = chapters.map(({ title, paragraphs }) => [title, ...paragraphs].join('\n')).join('\n\n');
      return { json: { chapters }, text };
    },
  );
}
