import { basename } from 'node:path';
import type { Command } from 'commander';
import { Refused } from '@shared/core/refusal';
import { counted } from '@shared/core/words';
import { careerOf } from '@shared/season/games/careers';
import { gamesGrid } from '@shared/season/games/words';
import { readPurse } from '@shared/season/purse';
import { isRun, MOST_RACES, nextRace, teamOf, type Season } from '@shared/season/season';
import { denarii, earnings, tidy } from '@shared/season/standings';
import { seasonSummary } from '@shared/season/summary';
import { teamNamed } from '@shared/season/teams';
import { notesOn, tableOf } from '@shared/season/title';
import { houseNamed } from '../services/houses';
import { itemNamed } from '../store/items';
import { bytesOf } from '../files/reading';
import { count, optionsFrom, playersOf, runs, withOptions, withRuleFlags, type RuleFlags } from './command';
import { progress, table, type Report } from './output';

/** More than this would not fit a terminal. The JSON has them all. */
const RACES_SHOWN = 12;

function standingsReport(season: Season): Report {
  const run = season.races.filter(isRun);
  const contenders = tableOf(season);
  const races = run.map(({ name, purse, results }) => {
    const earned = earnings(purse, results);
    const rows = results.map(({ team, place, remark, toll }, index) => ({
      team: teamOf(season, team).name,
      place,
      points: tidy(earned[index] ?? 0),
      remark,
      harm: toll?.harm,
    }));
    return { name, results: rows };
  });
  const standings = contenders.map(({ rank, team, points, title, tieBreak, needs }) => ({
    rank,
    team: team.name,
    points,
    title,
    tieBreak,
    needs,
    ...(season.games && careerOf(season, team)),
  }));

  const shown = run.slice(-RACES_SHOWN);
  const rows = contenders.map(({ rank, team, points, title }) => {
    const places = shown.map(({ results }) => results.find((result) => result.team === team.id));
    return [
      rank,
      team.name,
      denarii(points),
      title,
      ...places.map((result) => result?.place ?? result?.remark ?? ''),
    ];
  });
  const notes = notesOn(contenders).map(({ team, text }) => `${team.name}: ${text}`);
  const grid = season.games
    ? table(...gamesGrid(season, contenders))
    : table(
        ['', 'Team', 'Denarii', 'Title', ...shown.map((race) => `R${season.races.indexOf(race) + 1}`)],
        rows,
      );
  return {
    json: { name: season.name, totalRaces: season.races.length, races, standings },
    text: [`${season.name}. ${seasonSummary(season)}.`, grid, notes.join('\n')].filter(Boolean).join('\n\n'),
  };
}

interface Terms {
  races?: number;
  purse?: number[];
}

function withTerms(command: Command, races: string): Command {
  return command
    .option('--races <n>', races, count('--races', MOST_RACES))
    .option('--purse <prizes>', 'denarii for each place; 20,10,5 unless given', readPurse);
}

export function addSeasonCommands(program: Command): void {
  const season = program.command('season').description('seasons of races or of bouts');

  const found = withOptions(
    withTerms(season.command('new <name>').description('start a season'), 'how many; 7 unless given'),
  )
    .option('--teams <names>', 'names with commas between; the four colours unless given')
    .option('--stable', 'teams keep drivers, horses and cars, and spend their winnings');
  found
    .option('--games <rules>', 'a season of bouts under gladiators or open-hand, whose teams are fighters')
    .option('--knockout', 'with --games: a knockout instead of a league')
    .option('--no-deaths', 'with --games: nobody dies');
  runs<
    Terms &
      RuleFlags & { teams?: string; stable?: boolean; games?: string; knockout?: boolean; deaths: boolean }
  >(found, async ({ args: [name], flags, library }) => {
    const { db } = library();
    const {
      races,
      stable,
      purse = flags.house === undefined ? undefined : houseNamed(db, flags.house).purse,
    } = flags;
    const options = optionsFrom(flags, db);
    const teams = flags.teams?.split(',').map((team) => ({ name: team }));
    if (flags.games === undefined ? flags.knockout || !flags.deaths : races !== undefined || stable)
      throw new Refused(
        'mixed-flags',
        '--knockout and --no-deaths need --games, which takes neither --races nor --stable.',
      );
    const games =
      flags.games === undefined
        ? undefined
        : ({
            rules: flags.games,
            format: flags.knockout ? 'knockout' : 'league',
            mortal: flags.deaths,
          } as const);
    return standingsReport(
      (await library().ask('season.create', { name, teams, races, purse, options, stable, games })).season,
    );
  });

  const run = withRuleFlags(
    season.command('run <name>').description('have the computer run the next races'),
  ).option('--races <n>', 'how many; all that are left unless given', count('--races'));
  runs<RuleFlags & { races?: number }>(run, async ({ args: [name = ''], flags, library }) => {
    const { db, ask } = library();
    let open = await ask('season.open', itemNamed(db, 'season', name));
    const levels = Object.entries(playersOf(flags));
    const players = Object.fromEntries(
      levels.map(([team, level]) => [teamNamed(open.season, team)?.id ?? team, level]),
    );
    const left = open.season.races.filter((race) => !isRun(race)).length;
    if (left < (flags.races ?? 1))
      console.error(`${open.season.name} has ${counted(left, 'race')} left to run.`);
    const races = Math.min(left, flags.races ?? left);
    for (let done = 1; done <= races && nextRace(open.season); done++) {
      open = await ask('season.runRace', {
        ...open.item,
        seed: flags.seed,
        players,
        options: optionsFrom(flags, db),
      });
      progress(done, races, 'races');
    }
    return standingsReport(open.season);
  });

  const bring = withTerms(
    season.command('import <file>').description('read results from a CSV, TSV or xlsx file'),
    'the length of the whole season, if the file has only part',
  )
    .requiredOption('--name <name>', 'the season to start, or to add to')
    .option('--sheet <name>', 'the sheet of a workbook to read')
    .option('--dry-run', 'show the standings, and store nothing');
  runs<Terms & { name: string; sheet?: string; dryRun?: boolean }>(
    bring,
    async ({ args: [file = ''], flags, library }) => {
      const input = {
        name: flags.name,
        purse: flags.purse,
        races: flags.races,
        sheet: flags.sheet,
        fileName: basename(file),
        bytes: bytesOf(file),
      };
      const { ask } = library();
      return standingsReport(
        flags.dryRun ? await ask('season.previewImport', input) : (await ask('season.import', input)).season,
      );
    },
  );

  runs(
    season.command('standings <name>').description('show the standings'),
    async ({ args: [name = ''], library }) => {
      const { db, ask } = library();
      return standingsReport((await ask('season.open', itemNamed(db, 'season', name))).season);
    },
  );

  runs(
    season.command('next <name>').description('carry a finished season’s teams over to a new one'),
    async ({ args: [name = ''], library }) => {
      const { db, ask } = library();
      return standingsReport((await ask('season.next', itemNamed(db, 'season', name))).season);
    },
  );
}
