import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONDA_RUNTIME, hasCondaRuntime, installCondaRuntime } from './conda-electron.mjs';
import { lacksXServer } from './display.mjs';
import { NODE, packageFolder } from './paths.mjs';
import { onPath, run, say, SetupError } from './run.mjs';
import { ensureLibraries, X_SERVER } from './system-packages.mjs';

const PACKAGE = packageFolder('electron');

/** A slow download is cut short only when there is another way to get Electron. */
const DOWNLOAD_LIMIT_MS = 60_000;

/**
 * Where to get Electron, in order of preference.
 * @param {{ setting?: string, hasOwn: boolean, hasConda: boolean }} facts `setting` is SANDTABLE_ELECTRON
 * @returns {('own' | 'conda')[]}
 */
export function electronSources({ setting, hasOwn, hasConda }) {
  if (setting === 'own' || setting === 'conda') return [setting];
  if (setting) throw new SetupError(`SANDTABLE_ELECTRON must be "own" or "conda", not "${setting}".`);
  return hasConda && !hasOwn ? ['conda'] : ['own', 'conda'];
}

/** The executable inside the runtime's folder, as the electron package works it out. */
function executableName() {
  const note = join(PACKAGE, 'path.txt');
  return existsSync(note) ? readFileSync(note, 'utf8') : 'electron';
}

const hasOwnRuntime = () => existsSync(join(PACKAGE, 'dist', executableName()));

/** @param {boolean} canFallBack */
function download(canFallBack) {
  say('Downloading Electron...');
  const limited = canFallBack && onPath('micromamba');
  const code = run([existsSync(NODE) ? NODE : process.execPath, join(PACKAGE, 'install.js')], {
    stdio: limited ? 'ignore' : ['ignore', 2, 2],
    timeout: limited ? DOWNLOAD_LIMIT_MS : undefined,
  });
  if (code !== 0) say("Electron's own download could not be reached.");
  return code === 0;
}

/** @returns {string | undefined} the runtime's folder, unless it is the electron package's own */
function findOrInstall() {
  const hasOwn = hasOwnRuntime();
  const hasConda = hasCondaRuntime();
  const sources = electronSources({ setting: process.env.SANDTABLE_ELECTRON, hasOwn, hasConda });
  const canFallBack = sources.includes('conda');
  if (sources.includes('own') && (hasOwn || download(canFallBack))) return undefined;
  if (!canFallBack) throw new SetupError('Unset SANDTABLE_ELECTRON to try conda-forge instead.');
  if (!hasConda) installCondaRuntime();
  return CONDA_RUNTIME;
}

/**
 * @returns {{ electron: string, env: NodeJS.ProcessEnv }} the executable, and an environment in which the
 *   electron package, and so Playwright, finds the same one
 */
export function ensureElectron({ display = true } = {}) {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH || findOrInstall();
  const electron = join(folder ?? join(PACKAGE, 'dist'), executableName());
  if (!existsSync(electron)) throw new SetupError(`There is no Electron at ${electron}.`);
  if (process.platform === 'linux') ensureLibraries(electron, display && lacksXServer() ? X_SERVER : []);
  // Editors built on Electron leave ELECTRON_RUN_AS_NODE set in their terminals, and then no window opens.
  return {
    electron,
    env: { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: folder, ELECTRON_RUN_AS_NODE: undefined },
  };
}
