import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MODULES, NODE, ROOT } from './paths.mjs';
import { ASIDE, run, say, SetupError } from './run.mjs';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Lock */

/**
 * Optional packages are mostly other platforms' binaries, so their absence means nothing.
 * @param {Lock} wanted
 * @param {Lock} installed
 */
export function lacksPackages(wanted, installed) {
  return Object.entries(wanted).some(
    ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version,
  );
}

/**
 * @param {string} file
 * @returns {Lock}
 */
function readLock(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** @param {string[]} args */
function npm(...args) {
  const { npm_execpath: cli, npm_node_execpath: node = process.execPath } = process.env;
  // `npm run -s` hands down its silence, which would hide the reason for a failure.
  const all = [...args, '--no-audit', '--no-fund', '--loglevel=error'];
  if (run(cli ? [node, cli, ...all] : ['npm', ...all], ASIDE) !== 0) {
    throw new SetupError(`"npm ${args.join(' ')}" failed. Delete node_modules and try again.`);
  }
}

export function ensurePackages() {
  const installed = readLock(join(MODULES, '.package-lock.json'));
  if (lacksPackages(readLock(join(ROOT, 'package-lock.json')), installed)) {
    say('Installing packages...');
    // Only `node` needs its install script. Before npm 11, better-sqlite3's would call for a compiler.
    const verb = existsSync(NODE) ? ['install', '--no-save'] : ['ci'];
    npm(...verb, '--include=dev', '--ignore-scripts');
  }
  if (!existsSync(NODE)) npm('rebuild', 'node', '--ignore-scripts=false');
}
