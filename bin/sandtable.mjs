#!/usr/bin/env node
// The `sandtable` of an npm install. It may be run by Node 20, which cannot load SQLite, so it only starts others.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { hasDisplay } from '../scripts/lib/display.mjs';
import { ensureElectron } from '../scripts/lib/electron.mjs';
import { NODE, OUT, ROOT } from '../scripts/lib/paths.mjs';
import { run, script, SetupError } from '../scripts/lib/run.mjs';
import { isRoot } from '../scripts/lib/system-packages.mjs';

const cwd = process.cwd();

/** @param {string[]} args */
function openWindow(args) {
  if (!hasDisplay()) throw new SetupError('There is no display. For the command line: sandtable --help');
  const { electron, env } = ensureElectron();
  // Chromium refuses to start its sandbox as root.
  return run([electron, ROOT, ...(isRoot() ? ['--no-sandbox'] : []), ...args], { env, cwd });
}

/** @param {string[]} args */
function commandLine(args) {
  const cli = join(OUT, 'main', 'cli.js');
  const node = parseInt(process.versions.node) >= 24 ? process.execPath : existsSync(NODE) && NODE;
  if (node && !args.some((arg) => /\.pdf$/i.test(arg))) return run([node, cli, ...args], { cwd });
  const { electron, env } = ensureElectron({ display: false });
  return run([electron, cli, ...args], { cwd, env: { ...env, ELECTRON_RUN_AS_NODE: '1' } });
}

script((args) => {
  const [first, ...rest] = args;
  if (first === 'open') return openWindow(rest);
  return !first || /^[^-].*\.sand(table|file)$/.test(first) ? openWindow(args) : commandLine(args);
});
