// `npm run bench [name]`: runs each scripts/bench/*.bench.ts from the top of the checkout, with a display.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt } from './lib/build.mjs';
import { ensureElectron } from './lib/electron.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { ROOT } from './lib/paths.mjs';
import { runProgram } from './lib/programs.mjs';
import { say, script, SetupError } from './lib/run.mjs';

const FOLDER = join(ROOT, 'scripts', 'bench');
const SUFFIX = '.bench.ts';

/**
 * @param {string} name
 * @param {NodeJS.ProcessEnv} env
 */
function runBench(name, env) {
  say(`\n== ${name}`);
  return runProgram(name, join('bench', name + SUFFIX), { display: env });
}

script((asked) => {
  const known = readdirSync(FOLDER)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length));
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new SetupError(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);

  ensurePackages();
  const { env } = ensureElectron();
  ensureBuilt('main', 'window');
  const codes = (asked.length > 0 ? asked : known).map((name) => runBench(name, env));
  return codes.find((code) => code !== 0) ?? 0;
});
