import { Option, type Command } from 'commander';
import { readNumber } from '@shared/core/numbers';
import { Refused } from '@shared/core/refusal';
import { counted } from '@shared/core/words';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { MOST_ENTRANTS } from '@shared/kit/racing';
import { RACE_SPANS, type RaceSpan } from '@shared/season/calendar';
import { readPurse } from '@shared/season/purse';
import type { RegulationChanges } from '@shared/season/running/regulations';
import { teamNamed } from '@shared/season/running/teams';
import { GRIDS, isRun, MOST_RACES, type GridOrder } from '@shared/season/season';
import { houseNamed } from '../services/documents';
import { findNamed, itemNamed } from '../store/items';
import { addCareerCommands } from './careers';
import { countParser, playersOf, setAction, withOptionFlags, withRuleFlags, type RuleFlags } from './command';
import { fileFrom, withColumnRoles, withImportFlags, type ImportFlags } from './import-flags';
import { progress } from './output';
import { standingsReport, storyReport } from './season-report';

interface RegulationFlags {
  best?: number | 'all';
  lowPoint?: boolean;
  bonus?: number;
  grid?: GridOrder | 'none';
  heats?: number;
}

interface Terms extends RegulationFlags {
  races?: number;
  purse?: number[];
}

type NewFlags = Terms &
  RuleFlags & {
    teams?: string;
    rules?: string;
    stable?: boolean;
    story?: boolean;
    games?: string;
    knockout?: boolean;
    deaths: boolean;
  };

function readBonus(text: string): number {
  const bonus = readNumber(text);
  if (bonus !== null && bonus >= 0) return bonus;
  throw new Refused('bad-option', `--bonus must be a number from 0, not "${text}".`);
}

function withRegulations(command: Command): Command {
  const readBest = (text: string): number | 'all' =>
    text === 'all' ? text : countParser('--best', MOST_RACES)(text);
  return command
    .option('--best <n>', 'only a team’s n best races count, or all', readBest)
    .option('--low-point', 'a place is its own score, and the lowest total wins')
    .option('--bonus <points>', 'the most bonus points that a team can earn in one race', readBonus)
    .addOption(new Option('--grid <order>', 'how the starting grid is drawn').choices([...GRIDS, 'none']))
    .option(
      '--heats <n>',
      `the most teams on the track; a larger field races in heats. ${MOST_ENTRANTS} unless given`,
      countParser('--heats', MOST_ENTRANTS),
    );
}

function regulationsIn({ best, lowPoint, bonus, grid, heats }: RegulationFlags): RegulationChanges {
  return {
    best: best === 'all' ? null : best,
    lowPoint,
    bonus,
    grid: grid === 'none' ? null : grid,
    heatSize: heats,
  };
}

function withTerms(command: Command, races: string): Command {
  return withRegulations(
    command
      .option('--races <n>', races, countParser('--races', MOST_RACES))
      .option('--purse <prizes>', 'denarii for each place; 20,10,5 unless given', readPurse),
  );
}

export function addSeasonCommands(program: Command): void {
  const season = program.command('season').description('seasons of races or of bouts');

  const creating = withOptionFlags(
    withTerms(season.command('new <name>').description('start a season'), 'how many; 7 unless given'),
  )
    .option('--teams <names>', 'names with commas between; the four colours unless given')
    .option('--rules <id>', 'the racing game; chariots unless given')
    .option('--story', 'a varied calendar with a grand final, stables, rival drivers and events')
    .option('--stable', 'teams keep drivers, horses and cars, and spend their winnings')
    .option(
      '--games <rules>',
      `a season of bouts under ${BUILT_IN_GAMES.arenaGames.map(({ id }) => id).join(' or ')}, whose teams are fighters`,
    )
    .option('--knockout', 'with --games: a knockout instead of a league')
    .option('--no-deaths', 'with --games: nobody dies');
  setAction<NewFlags>(creating, async ({ subject: name, flags, library, ruleOptions }) => {
    const { db, ask } = library();
    const { races, stable, games: rules, deaths: mortal } = flags;
    const purse = flags.purse ?? (flags.house === undefined ? undefined : houseNamed(db, flags.house).purse);
    const options = ruleOptions();
    const teams = flags.teams?.split(',').map((team) => ({ name: team }));
    if (flags.games === undefined ? flags.knockout || !flags.deaths : races !== undefined || stable)
      throw new Refused(
        'mixed-flags',
        '--knockout and --no-deaths need --games, which takes neither --races nor --stable.',
      );
    const format = flags.knockout ? 'knockout' : 'league';
    const games = rules === undefined ? undefined : ({ rules, format, mortal } as const);
    const created = await ask('season.create', {
      name,
      teams,
      races,
      purse,
      options,
      stable,
      games,
      rules: flags.rules,
      story: flags.story,
      ...regulationsIn(flags),
    });
    return standingsReport(created.season);
  });

  const running = withRuleFlags(
    season.command('run <name>').description('have the computer run the next races'),
  ).option('--races <n>', 'how many; all that are left unless given', countParser('--races'));
  setAction<RuleFlags & { races?: number }>(
    running,
    async ({ subject: name, flags, library, ruleOptions }) => {
      const { db, ask } = library('change');
      let open = await ask('season.open', itemNamed(db, 'season', name));
      const levels = Object.entries(playersOf(flags));
      const players = Object.fromEntries(
        levels.map(([team, level]) => [teamNamed(open.season, team)?.id ?? team, level]),
      );
      const options = ruleOptions();
      const toRun = (): number => open.season.races.filter((race) => !isRun(race)).length;
      const left = toRun();
      if (left < (flags.races ?? 1))
        console.error(`${open.season.name} has ${counted(left, 'race')} left to run.`);
      const races = Math.min(left, flags.races ?? left);
      // A race may take several heats, and in a season of games one bout may settle others as walkovers.
      for (let done = 0; done < races && toRun() > 0;) {
        const before = toRun();
        open = await ask('season.runRace', { ...open.item, seed: flags.seed, players, options });
        if (toRun() < before) progress(++done, races, 'races');
      }
      return standingsReport(open.season);
    },
  );

  const importing = withTerms(
    season.command('import <file>').description('read results from a spreadsheet or a text file'),
    'the length of the whole season, if the file has only part',
  ).requiredOption('--name <name>', 'the season to start, or to add to');
  setAction<Terms & ImportFlags & { name: string }>(
    withImportFlags(importing, 'results'),
    async ({ subject: path, flags, library }) => {
      const { name, purse, races } = flags;
      const file = fileFrom(path, flags);
      const { db, ask } = library();
      const stored = findNamed(db, 'season', name);
      if (stored?.archived)
        throw new Refused(
          'archived',
          `"${stored.name}" is an archived season. Give another name, or take it out of the archive to add to it.`,
        );
      const input = { ...file, name, purse, races, into: stored?.id, ...regulationsIn(flags) };
      const found = await (flags.dryRun ? ask('season.previewImport', input) : ask('season.import', input));
      return withColumnRoles(standingsReport(found.season), found);
    },
  );

  const setting = withRegulations(
    season.command('set <name>').description('change how a season is scored and started'),
  )
    .option('--no-low-point', 'go back to purses')
    .option('--purse <prizes>', 'denarii for each place', readPurse)
    .addOption(
      new Option('--for <races>', 'the races that take the purse').choices(RACE_SPANS).default('all'),
    );
  setAction<Terms & { for: RaceSpan }>(setting, async ({ subject: name, flags, library }) => {
    const { db, ask } = library('change');
    const purse = flags.purse && { prizes: flags.purse, races: flags.for };
    const change = { type: 'regulate', purse, ...regulationsIn(flags) } as const;
    return standingsReport((await ask('season.change', { ...itemNamed(db, 'season', name), change })).season);
  });

  setAction(
    season.command('story <name>').description('tell the story so far'),
    async ({ subject, library }) => {
      const { db, ask } = library('read');
      return storyReport((await ask('season.open', itemNamed(db, 'season', subject))).season);
    },
  );

  addCareerCommands(season);

  for (const [name, description, use, request] of [
    ['standings', 'show the standings', 'read', 'season.open'],
    ['next', 'carry a finished season’s teams over to a new one', 'change', 'season.next'],
  ] as const)
    setAction(season.command(`${name} <name>`).description(description), async ({ subject, library }) => {
      const { db, ask } = library(use);
      return standingsReport((await ask(request, itemNamed(db, 'season', subject))).season);
    });
}
