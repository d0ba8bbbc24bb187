import { Command, CommanderError } from 'commander';
import { Refused } from '@shared/core/refusal';
import { version } from '../../package.json';
import { addCampaignCommands } from './campaigns';
import { addFileCommands } from './files';
import { addGameCommands } from './games';
import { addGeneralCommands } from './general';
import { addLibraryCommands } from './library';
import { addMatchCommands } from './matches';
import { forTerminal } from './output';
import { addPlaytestCommands } from './playtests';
import { addRosterCommands } from './rosters';
import { addRuleCommands } from './rules';
import { addSeasonCommands } from './seasons';
import { addWorkshopCommands } from './workshop';

const REFUSED = 1;
const BAD_USAGE = 2;

/** Runs one command line, and sets the exit code. */
export async function runCommandLine(args: readonly string[]): Promise<void> {
  const program = new Command('sandtable')
    .description('Chariot seasons, campaigns and solo battles, without the window.')
    .option('--db <file>', 'the library to use; else SANDTABLE_DB, else the window’s own')
    .option('--json', 'print one JSON document')
    .version(version)
    .addHelpText(
      'after',
      '\nOnce installed, `sandtable` alone opens the window, and `sandtable open FILE` a file in it.',
    )
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();
  for (const add of [
    addRuleCommands,
    addGameCommands,
    addMatchCommands,
    addPlaytestCommands,
    addWorkshopCommands,
    addSeasonCommands,
    addCampaignCommands,
    addGeneralCommands,
    addRosterCommands,
    addFileCommands,
    addLibraryCommands,
  ])
    add(program);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
    } else if (error instanceof Refused) {
      console.error(forTerminal(error.message));
      process.exitCode = REFUSED;
    } else {
      throw error;
    }
  }
}
