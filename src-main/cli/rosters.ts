import type { Command } from 'commander';
import type { RosterPreview } from '@shared/api/rosters';
import { rosterInWords, warningsOn } from '@shared/rosters/foreign-roster';
import { readRoster } from '../files/rosters';
import { setAction } from './command';
import { table, type Output } from './output';
import { fileFrom, withColumnRoles, withImportFlags, type ImportFlags } from './import-flags';

function rosterReport({ name, roster, differences, columns, notes }: RosterPreview): Output {
  const units = roster.units.map(({ name: unit, models, points }) => ({ name: unit, models, points }));
  const changes =
    differences && (differences.length > 0 ? differences : ['It is the same as the stored roster.']);
  const { points, statedPoints, gameSystem } = roster;
  const report = {
    json: { name, gameSystem, points, statedPoints, units, differences },
    text: [
      `${name}: ${rosterInWords(roster)}`,
      table(
        ['Unit', 'Models', 'Points'],
        units.map((unit) => [unit.name, unit.models, unit.points]),
      ),
      ...(changes ? [changes.join('\n')] : []),
    ].join('\n\n'),
  };
  return withColumnRoles(report, { columns, warnings: [...warningsOn(roster), ...notes] });
}

export function addRosterCommands(program: Command): void {
  const importing = program
    .command('roster')
    .description('army lists from other programs')
    .command('import <file>')
    .description('read a roster from BattleScribe, New Recruit, a spreadsheet or plain text')
    .option('--name <name>', 'the roster to start, or to revise; else the name in the file');
  setAction<ImportFlags & { name?: string }>(
    withImportFlags(importing, 'roster'),
    async ({ subject: path, flags, library, existingLibrary }) => {
      const input = { ...fileFrom(path, flags), name: flags.name };
      // A file that is refused, or only looked at, leaves no library behind.
      const found = await readRoster(input);
      const preview = await existingLibrary()?.ask('roster.preview', input);
      if (!flags.dryRun) await library().ask('roster.import', input);
      return rosterReport(preview ?? { ...found, name: flags.name ?? found.name, differences: null });
    },
  );
}
