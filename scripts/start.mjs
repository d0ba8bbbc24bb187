// `npm start`: opens the window or, where there is no display, runs a season in the terminal.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt } from './lib/build.mjs';
import { hasDisplay } from './lib/display.mjs';
import { ensureElectron } from './lib/electron.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { NODE, OUT, ROOT, USER_FOLDER } from './lib/paths.mjs';
import { run, say, script } from './lib/run.mjs';
import { isRoot } from './lib/system-packages.mjs';

/** @param {string[]} args */
function openWindow(args) {
  const { electron, env } = ensureElectron();
  ensureBuilt('main', 'window');
  // Given the checkout, Electron takes the app's name and version from package.json.
  const app = OUT === join(ROOT, 'out') ? ROOT : join(OUT, 'main', 'desktop.js');
  // Chromium refuses to start its sandbox as root.
  const flags = isRoot() ? ['--no-sandbox'] : [];
  return run([electron, app, ...flags, ...args], { env, cwd: USER_FOLDER });
}

function raceInTerminal() {
  say('There is no display, so here is a chariot season in the terminal instead.');
  ensureBuilt('main');
  const scratch = mkdtempSync(join(tmpdir(), 'sandtable-'));
  const kept = process.env.SANDTABLE_DB;
  const env = { ...process.env, SANDTABLE_DB: kept || join(scratch, 'season.sandtable') };
  // A database that is kept may hold the season of an earlier start.
  const name = kept ? `Circus Maximus ${new Date().toISOString()}` : 'Circus Maximus';
  const cli = join(OUT, 'main', 'cli.js');
  try {
    const code =
      run([NODE, cli, 'season', 'new', name], { env, cwd: USER_FOLDER, stdio: ['ignore', 'ignore', 2] }) ||
      run([NODE, cli, 'season', 'run', name], { env, cwd: USER_FOLDER });
    if (code === 0) say('\nFor the rest of the command line: npm run -s cli -- --help');
    return code;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

script((args) => {
  ensurePackages();
  return hasDisplay() ? openWindow(args) : raceInTerminal();
});
