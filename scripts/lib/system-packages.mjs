import { ASIDE, onPath, outputOf, runAll, say, SetupError } from './run.mjs';

export const X_SERVER = ['xvfb', 'xauth'];
const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];

export const isRoot = () => process.getuid?.() === 0;

/**
 * @param {string} report what `ldd` printed
 * @returns {string[]}
 */
export function missingLibraries(report) {
  return [...new Set(report.match(/\S+(?= => not found)/g))];
}

/**
 * What to tell a user for whom the packages cannot be installed.
 * @param {string} lack
 * @param {string[]} packages
 * @param {boolean} hasApt
 */
export function advice(lack, packages, hasApt) {
  const names = packages.join(' ');
  return hasApt
    ? `${lack}. Run this, then try again:\n\n  sudo sh -c 'apt-get update && apt-get install -y ${names}'\n`
    : `${lack}. Install your system's equivalents of these Debian packages, then try again: ${names}`;
}

/**
 * @param {string} lack
 * @param {string[]} packages
 */
export function installSystemPackages(lack, packages) {
  const hasApt = onPath('apt-get');
  if (hasApt && isRoot()) {
    say(`${lack}. Installing ${packages.join(', ')}...`);
    const code = runAll(
      [
        ['apt-get', 'update', '-qq'],
        ['apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages],
      ],
      { ...ASIDE, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } },
    );
    if (code === 0) return;
  }
  throw new SetupError(advice(lack, packages, hasApt));
}

/**
 * @param {string} electron the executable
 * @param {string[]} alsoWanted packages to name in the same command, so that the user runs only one
 */
export function ensureLibraries(electron, alsoWanted) {
  const missing = missingLibraries(outputOf(['ldd', electron]));
  if (missing.length === 0) return;
  // Since the move to 64-bit time, plain libasound2 is a virtual package that apt will not choose for.
  const renamed = onPath('apt-cache') && outputOf(['apt-cache', 'pkgnames', 'libasound2t64']) !== '';
  const packages = LIBRARIES.map((name) => (renamed && name === 'libasound2' ? 'libasound2t64' : name));
  installSystemPackages(`Electron needs ${missing.join(', ')}`, [...packages, ...alsoWanted]);
}
