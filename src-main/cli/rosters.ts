import { basename } from 'node:path';
import type { Command } from 'commander';
import type { RosterPreview } from '@shared/api/rosters';
import { rosterInWords, warningsOn } from '@shared/rosters/foreign-roster';
import { readRoster } from '../files/rosters';
import { bytesOf } from '../files/reading';
import { runs } from './command';
import { printable, table, type Report } from './output';

function rosterReport({ name, roster, differences }: RosterPreview): Report {
  const warnings = warningsOn(roster);
  for (const warning of warnings) console.error(printable(warning));
  const units = roster.units.map(({ name: unit, models, points }) => ({ name: unit, models, points }));
  const changes =
    differences && (differences.length > 0 ? differences : ['It is the same as the stored roster.']);
  const { points, statedPoints, gameSystem } = roster;
  return {
    json: { name, gameSystem, points, statedPoints, units, warnings, differences },
    text: [
      `${name}: ${rosterInWords(roster)}`,
      table(
        ['Unit', 'Models', 'Points'],
        units.map((unit) => [unit.name, unit.models, unit.points]),
      ),
      ...(changes ? [changes.join('\n')] : []),
    ].join('\n\n'),
  };
}

export function addRosterCommands(program: Command): void {
  const bring = program
    .command('roster')
    .description('army lists from other programs')
    .command('import <file>')
    .description('read a roster from BattleScribe, New Recruit or a spreadsheet')
    .option('--name <name>', 'the roster to start, or to revise; else the name in the file')
    .option('--sheet <name>', 'the sheet of a workbook to read')
    .option('--dry-run', 'show what was understood, and store nothing');
  runs<{ name?: string; sheet?: string; dryRun?: boolean }>(
    bring,
    async ({ args: [file = ''], flags, library, existingLibrary }) => {
      const input = { fileName: basename(file), bytes: bytesOf(file), name: flags.name, sheet: flags.sheet };
      // A file that is refused, or only looked at, leaves no library behind.
      const found = await readRoster(input);
      const preview = await existingLibrary()?.ask('roster.preview', input);
      if (!flags.dryRun) await library().ask('roster.import', input);
      return rosterReport(preview ?? { ...found, name: flags.name ?? found.name, differences: null });
    },
  );
}
