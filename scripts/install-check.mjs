// `npm run package:check -- [package] [git]`: tries the Linux package, and an npm install of the last commit.
import { join } from 'node:path';
import { ensureElectron } from './lib/electron.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { LINUX_ARCHIVE, ROOT } from './lib/paths.mjs';
import { runProgram } from './lib/programs.mjs';
import { run, script, SetupError } from './lib/run.mjs';

const WAYS = ['package', 'git'];

script((asked) => {
  if (process.platform !== 'linux') throw new SetupError('This check is for Linux.');
  if (asked.some((way) => !WAYS.includes(way))) throw new SetupError(`Choose from: ${WAYS.join(', ')}.`);
  const ways = asked.length > 0 ? asked : WAYS;
  ensurePackages();
  const { env } = ensureElectron();
  return (
    (ways.includes('package') && run([process.execPath, join(ROOT, 'scripts', 'package.mjs')])) ||
    runProgram('install-check', 'install-check/check.ts', { args: [LINUX_ARCHIVE, ...ways], display: env })
  );
});
