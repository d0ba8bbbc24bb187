// `npm run package`: the app for this system, in dist/. Arguments go to electron-builder.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ensureBuilt } from './lib/build.mjs';
import { CONDA_RUNTIME } from './lib/conda-electron.mjs';
import { ensureElectron } from './lib/electron.mjs';
import { licenceNotices } from './lib/notices.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { LINUX_ARCHIVE, LINUX_FOLDER, OUT, ROOT } from './lib/paths.mjs';
import { run, say, script, SetupError, tool } from './lib/run.mjs';

const DIST = join(ROOT, 'dist');

async function prepareResources() {
  const folder = join(ROOT, '.cache', 'package');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'NOTICES.md'), licenceNotices());
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const icon = await loadImage(readFileSync(join(ROOT, 'packaging', 'icon.svg')));
  const canvas = createCanvas(icon.width, icon.height);
  canvas.getContext('2d').drawImage(icon, 0, 0);
  writeFileSync(join(folder, 'icon.png'), await canvas.encode('png'));
}

function archiveForLinux() {
  rmSync(join(DIST, LINUX_FOLDER), { recursive: true, force: true });
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  renameSync(join(DIST, unpacked), join(DIST, LINUX_FOLDER));
  const code = run(['tar', '-czf', LINUX_ARCHIVE, '--owner=0', '--group=0', '-C', DIST, LINUX_FOLDER]);
  if (code === 0) say(`Made ${LINUX_ARCHIVE}`);
  return code;
}

script(async (args) => {
  if (OUT !== join(ROOT, 'out'))
    throw new SetupError('The package is made from out/, so unset SANDTABLE_OUT.');
  ensurePackages();
  ensureBuilt('main', 'window');
  await prepareResources();
  if (process.platform !== 'linux' || args.length > 0) return run(tool('electron-builder', ...args));

  const runtime = dirname(ensureElectron({ display: false }).electron);
  if (runtime === CONDA_RUNTIME)
    say(
      "Electron's own download is not at hand, so this package has the older one from conda-forge: test with it, but do not release it.",
    );
  const version = readFileSync(join(runtime, 'version'), 'utf8').trim().replace(/^v/, '');
  return (
    run(tool('electron-builder', '--linux', `-c.electronDist=${runtime}`, `-c.electronVersion=${version}`)) ||
    archiveForLinux()
  );
});
