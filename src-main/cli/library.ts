import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { Refused } from '@shared/core/refusal';
import { backUp } from '../store/backups';
import { setAction } from './command';

export function addLibraryCommands(program: Command): void {
  setAction(
    program.command('check').description('check the file, replay every match and balance every ledger'),
    async ({ library }) => {
      const { ok, problems } = await library('check').ask('library.check', {});
      if (!ok) console.error('The library has problems.');
      return {
        json: { ok, problems },
        text: ok ? 'The library is sound.' : problems.join('\n'),
        failed: !ok,
      };
    },
  );

  setAction(
    program.command('backup <file>').description('copy the library to a new file'),
    ({ subject: name, library }) => {
      const file = resolve(name);
      if (existsSync(file))
        throw new Refused('file-exists', `${file} exists already, and a backup never overwrites.`);
      backUp(library('copy').db, file);
      return { json: { file }, text: `Backed up to ${file}.` };
    },
  );
}
