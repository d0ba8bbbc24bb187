// Gives the same commands to the Windows build, through sandtable.cmd, and to this system's, and compares the answers.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { inScratchFolder } from '@main/disk/writing';
import { step } from '../install-check/step';

const [installed = '', out = ''] = process.argv.slice(2);
const SEASON = 'Räikkönen’s Cup';

interface Printed {
  code: number | null;
  text: string;
}

/** Each must give the same JSON on both systems. */
const COMMANDS = [
  ['season', 'new', SEASON],
  ['season', 'run', SEASON, '--seed', '1'],
  ['simulate', 'madison-hill', '--games', '4', '--workers', '2', '--seed', '1'],
  ['game', 'import', 'Bocage à deux.yaml'],
  ['simulate', 'hedgerows-mirror', '--games', '20', '--workers', '2', '--seed', '1'],
  ['campaign', 'new', 'realms', '--name', 'War', '--nations', '3', '--rules', 'tabletop', '--seed', '1'],
  ['campaign', 'run', 'War', '--seed', '1'],
  ['odds', '3d6'],
  ['check'],
];

/** Through a file, because a pipe from Wine is not one that Node can write to. */
function printedBy(folder: string, program: string, args: readonly string[]): Printed {
  const file = join(folder, 'printed.txt');
  const handle = openSync(file, 'w');
  const env = { ...process.env, SANDTABLE_DB: 'Bibliothèque.sandtable', SANDTABLE_SEED: 'windows' };
  const { status } = spawnSync(program, args, { cwd: folder, env, stdio: ['ignore', handle, handle] });
  closeSync(handle);
  return { code: status, text: readFileSync(file, 'utf8') };
}

function onWindows(folder: string, ...args: string[]): Printed {
  const launcher = `Z:${join(installed, 'bin', 'sandtable.cmd')}`.replaceAll('/', '\\');
  return printedBy(folder, 'wine', ['cmd', '/c', 'call', launcher, ...args]);
}

function answerIn({ code, text }: Printed): unknown {
  expect(code, text).toBe(0);
  return JSON.parse(text, (key, value: unknown) => (/^(seconds|gamesPerSecond)$/.test(key) ? null : value));
}

/** Another Windows program has the file open while `work` is done, until `ms` after something is written beside it. */
async function whileHeld(folder: string, name: string, ms: number, work: () => void): Promise<void> {
  const [held, done] = [join(folder, 'held'), join(folder, 'done')];
  const holding = `
    const fs = require('fs');
    fs.openSync(process.argv[1], 'r');
    fs.writeFileSync('held', '');
    setInterval(() => {
      if (fs.existsSync('done')) process.exit();
      if (fs.readdirSync('.').some((name) => name.endsWith('.partial'))) setTimeout(process.exit, ${ms});
    }, 10);`;
  const holder = spawn('wine', [join(installed, 'Sandtable.exe'), '-e', holding, name], {
    cwd: folder,
    stdio: 'ignore',
  });
  const ended = once(holder, 'exit');
  try {
    await expect.poll(() => existsSync(held), { timeout: 60_000 }).toBe(true);
    work();
  } finally {
    writeFileSync(done, '');
    await ended;
    for (const file of [held, done]) rmSync(file, { force: true });
  }
}

await inScratchFolder(async (scratch) => {
  const [windows, here] = [join(scratch, 'windows'), join(scratch, 'here')];
  for (const folder of [windows, here]) {
    mkdirSync(folder);
    copyFileSync('tests/support/games/hedgerows.yaml', join(folder, 'Bocage à deux.yaml'));
  }
  for (const command of COMMANDS)
    await step(`${command.slice(0, 3).join(' ')} answers as it does here`, () =>
      expect(answerIn(onWindows(windows, ...command, '--json'))).toEqual(
        answerIn(printedBy(here, process.execPath, [join(out, 'main', 'cli.js'), ...command, '--json'])),
      ),
    );
  await step('a refusal keeps its accents and its exit code', () =>
    expect(onWindows(windows, 'season', 'new', SEASON)).toEqual({
      code: 1,
      text: expect.stringContaining(SEASON),
    }),
  );

  const exported = (): Printed => onWindows(windows, 'season', 'export', SEASON, '--out', 'Résultats.xlsx');
  const sheet = join(windows, 'Résultats.xlsx');
  writeFileSync(sheet, 'old');
  await step('a file that is open elsewhere is called that, and left as it was', () =>
    whileHeld(windows, 'Résultats.xlsx', 60_000, () => {
      expect(exported().text).toContain('is open in another program');
      expect(readFileSync(sheet, 'utf8')).toBe('old');
    }),
  );
  await step('a file that is held for a moment is waited for', () =>
    whileHeld(windows, 'Résultats.xlsx', 500, () => {
      expect(exported().code).toBe(0);
      expect(readFileSync(sheet, 'latin1')).toMatch(/^PK/);
    }),
  );
  await step('a library of format 1 is upgraded and backed up, and is sound', () => {
    const old = gunzipSync(readFileSync('tests/fixtures/format-1/library.sandtable.gz'));
    writeFileSync(join(windows, 'Bibliothèque.sandtable'), old);
    expect(onWindows(windows, 'backup', 'Copie.sandtable').code).toBe(0);
    expect(answerIn(onWindows(windows, 'check', '--db', 'Copie.sandtable', '--json'))).toMatchObject({
      ok: true,
    });
  });
});
