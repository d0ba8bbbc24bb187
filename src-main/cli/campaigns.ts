import type { Command } from 'commander';
import { chronicleOf } from '@shared/campaign/chronicle/chronicle';
import { isVeiled, soleViewerOf, viewFor } from '@shared/campaign/map/view';
import type { Campaign } from '@shared/campaign/record/campaign';
import { Refused } from '@shared/core/refusal';
import { counted, listed, nameKey } from '@shared/core/words';
import type { ArmyList } from '@shared/kit/armoury';
import type { Catalog } from '@shared/kit/rule-sets/catalog';
import { gameIdOf, isSameGame, versionHashOf } from '@shared/kit/rule-sets/version-id';
import { DEFAULT_LEVEL } from '@shared/players/levels';
import { READY_MADE, TEMPLATE_IDS, templateOf } from '@shared/ready-campaigns';
import { asList } from '@shared/sandbox/roster';
import { freshSeed } from '../services/context';
import { ARMIES } from '../services/documents';
import { loadCampaign } from '../store/campaigns';
import { catalogOf } from '../store/catalog';
import { read, type Database } from '../store/database';
import { findNamed, itemNamed } from '../store/items';
import { campaignReport } from './campaign-report';
import { countParser, playersOf, setAction, withOptionFlags, withRuleFlags, type RuleFlags } from './command';
import { progress, type Output } from './output';

interface NewFlags extends RuleFlags {
  name: string;
  rules?: string;
  army?: string[];
  battles?: number;
  side?: string;
}

interface FogFlags {
  umpire?: boolean;
}

function campaignNamed(db: Database, name: string): Campaign {
  return read(db, () => loadCampaign(db, itemNamed(db, 'campaign', name).id));
}

/** A war that somebody is playing in the window keeps its fog, unless the umpire asks. */
function asKnown(campaign: Campaign, { umpire }: FogFlags = {}): Campaign {
  return umpire || !campaign.course.watcher ? campaign : viewFor(campaign, soleViewerOf(campaign));
}

function reportWithFog(catalog: Catalog, campaign: Campaign, flags?: FogFlags): Output {
  const known = asKnown(campaign, flags);
  return campaignReport(
    catalog,
    known,
    (side) => known !== campaign && isVeiled(campaign, soleViewerOf(campaign), side),
  );
}

/** One of the user's own armies, or a game's list by its id or its name. Those of the `wanted` rules come first, and the shelf's last. */
function armyNamed(db: Database, name: string, wanted?: string): { rules: string; list: ArmyList } {
  const own = findNamed(db, 'army', name);
  const roster = own && ARMIES.load(db, own.id);
  if (own && roster) return { rules: roster.rules, list: asList(own.name, roster) };
  const catalog = catalogOf(db);
  const rankOf = (rules: string): number =>
    rules === wanted ? 0 : versionHashOf(rules) && catalog.isShipped(rules) ? 2 : 1;
  const games = catalog.campaignGames.toSorted((a, b) => rankOf(a.id) - rankOf(b.id));
  const lists = games.flatMap(({ id, armoury }) =>
    (armoury?.lists ?? []).map((list) => ({ rules: id, list })),
  );
  const found = lists.find(({ list: { side } }) => [side.id, nameKey(side.name)].includes(nameKey(name)));
  if (found) return found;
  const known = listed(lists.map(({ list }) => list.side.id));
  throw new Refused('not-found', `There is no army called "${name}". The built-in ones are ${known}.`);
}

/** A club that has no set length plays one round, in which each side meets every other. */
function usualRun({ template, sides }: Campaign): number {
  const playing = sides.filter(({ retired }) => !retired).length;
  return template.shape === 'open' && template.length === null
    ? Math.max(1, (playing * (playing - 1)) / 2)
    : Infinity;
}

export function addCampaignCommands(program: Command): void {
  const campaign = program.command('campaign').description('chains, maps and clubs’ books');

  const creating = withOptionFlags(
    campaign.command('new <template>').description(`start a campaign: ${listed(TEMPLATE_IDS, 'or')}`),
  )
    .requiredOption('--name <name>', 'what to call it')
    .option('--side <side>', 'the side that you will play in the window')
    .option('--seed <seed>', 'the same seed gives the same map')
    .option('--rules <id>', 'for map and open: the rule set')
    .option(
      '--army <name>',
      'for map and open: a built-in army or your own; may be repeated',
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .option('--battles <n>', 'for open and tabletop: end after so many', countParser('--battles', 10_000));
  setAction<NewFlags>(creating, async ({ subject: id, flags, catalog, library, ruleOptions }) => {
    const { db, ask } = library();
    const { name, seed = freshSeed(), side } = flags;
    if (READY_MADE.some((ready) => ready.id === nameKey(id)) && (flags.rules ?? flags.army ?? flags.battles))
      throw new Refused(
        'bad-option',
        `${id} has its own rules and armies, so it takes no --rules, --army or --battles.`,
      );
    const wanted =
      flags.rules === undefined ? undefined : (catalog.findRuleSet(flags.rules)?.id ?? nameKey(flags.rules));
    const armies = (flags.army ?? []).map((army) => armyNamed(db, army, wanted));
    const rules = wanted ?? armies[0]?.rules;
    const stranger = armies.find((army) => army.rules !== rules);
    if (stranger && isSameGame(stranger.rules, rules ?? ''))
      throw new Refused(
        'other-rules',
        `${stranger.list.side.name} is for another version of the game. See: game update ${gameIdOf(stranger.rules)}`,
      );
    if (stranger)
      throw new Refused(
        'other-rules',
        `${stranger.list.side.name} is an army of ${gameIdOf(stranger.rules)}, not of ${gameIdOf(rules ?? '')}.`,
      );
    const template = templateOf(catalog, id, {
      rules,
      armies: armies.map(({ list }) => list),
      seed,
      length: flags.battles,
    });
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
      const known = asKnown(campaignNamed(library('read').db, subject), flags);
      const chapters = chronicleOf(catalog, known).map(({ kind, title, paragraphs, battle }) => {
        return { kind, title, paragraphs, matchId: battle?.matchId ?? null };
      });
      const text = chapters.map(({ title, paragraphs }) => [title, ...paragraphs].join('\n')).join('\n\n');
      return { json: { chapters }, text };
    },
  );
}
