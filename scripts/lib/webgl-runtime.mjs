// Chromium draws WebGL through ANGLE, which the Electron from conda-forge lacks. Debian's Chromium has it.
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { CONDA_RUNTIME } from './conda-electron.mjs';
import { onPath, outputOf, say, SetupError } from './run.mjs';

/** A folder of its own, so that the other tests start no software GPU, which would slow them. */
const WEBGL_RUNTIME = `${CONDA_RUNTIME}-webgl`;

const LIBRARIES = [
  ...['libEGL.so', 'libGLESv2.so', 'libvulkan.so.1'].map((name) => `usr/lib/chromium/${name}`),
  'usr/lib/x86_64-linux-gnu/libXNVCtrl.so.0',
];
/** Later builds link ANGLE into the browser, and leave a stub of a few kilobytes in its place. */
const SMALLEST_ANGLE = 1e6;

/** @returns {string[]} the oldest first */
function chromiumVersions() {
  const listed = () =>
    outputOf(['apt-cache', 'madison', 'chromium-common'])
      .split('\n')
      .flatMap((line) => line.split('|')[1]?.trim() ?? []);
  if (!onPath('apt-cache')) return [];
  const known = listed();
  if (known.length === 0) outputOf(['apt-get', 'update', '-qq']);
  return (known.length > 0 ? known : listed()).sort((a, b) => parseInt(a) - parseInt(b));
}

/**
 * Unpacks the packages without installing them.
 * @param {string} version
 * @param {string} folder
 * @returns {boolean} whether they held ANGLE
 */
function unpackAngle(version, folder) {
  mkdirSync(folder);
  try {
    const options = { cwd: folder, stdio: /** @type {const} */ ('ignore') };
    execFileSync('apt-get', ['download', '-qq', `chromium-common=${version}`, 'libxnvctrl0'], options);
    for (const file of readdirSync(folder)) execFileSync('dpkg', ['-x', file, '.'], options);
    return statSync(join(folder, 'usr/lib/chromium/libGLESv2.so')).size > SMALLEST_ANGLE;
  } catch {
    return false;
  }
}

/**
 * By hard links, since Electron looks for its libraries beside its real path.
 * @param {string} from
 * @param {string} to
 */
function linkFolder(from, to) {
  mkdirSync(to);
  for (const entry of readdirSync(from, { withFileTypes: true }))
    (entry.isDirectory() ? linkFolder : linkSync)(join(from, entry.name), join(to, entry.name));
}

function install() {
  say("Getting ANGLE from Debian's chromium-common...");
  const work = mkdtempSync(`${WEBGL_RUNTIME}-partial-`);
  try {
    const version = chromiumVersions().find((it) => unpackAngle(it, join(work, it)));
    if (!version)
      throw new SetupError(
        "The test of WebGL needs Electron's own download, or apt with a chromium-common that has ANGLE. If apt's lists are old, run apt-get update.",
      );
    const runtime = join(work, 'runtime');
    linkFolder(CONDA_RUNTIME, runtime);
    for (const file of LIBRARIES) copyFileSync(join(work, version, file), join(runtime, basename(file)));
    if (!existsSync(WEBGL_RUNTIME)) renameSync(runtime, WEBGL_RUNTIME);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** @returns {string | undefined} an Electron that has WebGL, unless the one in use has it already */
export function ensureWebGlElectron() {
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH !== CONDA_RUNTIME) return undefined;
  if (!existsSync(WEBGL_RUNTIME)) install();
  return join(WEBGL_RUNTIME, 'electron');
}
