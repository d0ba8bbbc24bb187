import type { Command } from 'commander';
import { Refused } from '@shared/core/refusal';
import { counted } from '@shared/core/words';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { careerOf } from '@shared/season/bouts/careers';
import { gamesGrid } from '@shared/season/bouts/words';
import { factionStandings } from '@shared/season/factions';
import { readPurse } from '@shared/season/purse';
import { seasonSummary } from '@shared/season/running/summary';
import { teamNamed } from '@shared/season/running/teams';
import { notesOn, tableOf } from '@shared/season/running/title';
import { isRun, MOST_RACES, nextRace, teamOf, type Season } from '@shared/season/season';
import { adjustmentsByTeam, denarii, earnings, signedDenarii, tidy } from '@shared/season/standings';
import { houseNamed } from '../services/documents';
import { findNamed, itemNamed } from '../store/items';
import { countParser, playersOf, setAction, withOptionFlags, withRuleFlags, type RuleFlags } from './command';
import { fileFrom, withColumnRoles, withImportFlags, type ImportFlags } from './import-flags';
import { progress, table, type Output } from './output';

/** More than this would not fit a terminal. The JSON has them all. */
const RACES_SHOWN = 12;

function standingsReport(season: Season): Output & { json: object } {
  const run = season.races.filter(isRun);
  const [contenders, adjusted] = [tableOf(season), adjustmentsByTeam(season)];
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
    adjustment: adjusted.get(team.id),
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
  const notes = [
    ...season.adjustments.map(
      ({ team, amount, reason }) => `${teamOf(season, team).name}: ${signedDenarii(amount)}, ${reason}`,
    ),
    ...notesOn(contenders).map(({ team, text }) => `${team.name}: ${text}`),
  ];
  const grid = season.games
    ? table(...gamesGrid(season, contenders))
    : table(
        ['', 'Team', 'Denarii', 'Title', ...shown.map((race) => `R${season.races.indexOf(race) + 1}`)],
        rows,
      );
  const factions = factionStandings(season);
  const factionGrid =
    factions.length > 0 &&
    table(
      ['', 'Faction', 'Denarii'],
      factions.map(({ rank, faction, points }) => [rank, faction, denarii(points)]),
    );
  return {
    json: {
      name: season.name,
      totalRaces: season.races.length,
      races,
      standings,
      ...(factions.length > 0 && { factions }),
    },
    text: [`${season.name}. ${seasonSummary(season)}.`, grid, factionGrid, notes.join('\n')]
      .filter(Boolean)
      .join('\n\n'),
  };
}

interface Terms {
  races?: number;
  purse?: number[];
}

type NewFlags = Terms &
  RuleFlags & { teams?: string; stable?: boolean; games?: string; knockout?: boolean; deaths: boolean };

function withTerms(command: Command, races: string): Command {
  return command
    .option('--races <n>', races, countParser('--races', MOST_RACES))
    .option('--purse <prizes>', 'denarii for each place; 20,10,5 unless given', readPurse);
}

export function addSeasonCommands(program: Command): void {
  const season = program.command('season').description('seasons of races or of bouts');

  const creating = withOptionFlags(
    withTerms(season.command('new <name>').description('start a season'), 'how many; 7 unless given'),
  )
    .option('--teams <names>', 'names with commas between; the four colours unless given')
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
    const created = await ask('season.create', { name, teams, races, purse, options, stable, games });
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
      const left = open.season.races.filter((race) => !isRun(race)).length;
      if (left < (flags.races ?? 1))
        console.error(`${open.season.name} has ${counted(left, 'race')} left to run.`);
      const races = Math.min(left, flags.races ?? left);
      for (let done = 1; done <= races && nextRace(open.season); done++) {
        open = await ask('season.runRace', { ...open.item, seed: flags.seed, players, options });
        progress(done, races, 'races');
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
      const input = { ...file, name, purse, races, into: stored?.id };
      const found = await (flags.dryRun ? ask('season.previewImport', input) : ask('season.import', input));
      return withColumnRoles(standingsReport(found.season), found);
    },
  );

  for (const [name, description, use, request] of [
    ['standings', 'show the standings', 'read', 'season.open'],
    ['next', 'carry a finished season’s teams over to a new one', 'change', 'season.next'],
  ] as const)
    setAction(season.command(`${name} <name>`).description(description), async ({ subject, library }) => {
      const { db, ask } = library(use);
      return standingsReport((await ask(request, itemNamed(db, 'season', subject))).season);
    });
}
