import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUT, ROOT } from './paths.mjs';

/** Where the build lists what it has bundled, in each of its parts. */
export const BUNDLED = 'bundled.json';

/** @typedef {{ name: string, version: string, identifier?: string, text?: string }} Notice */

/** @param {string} file */
const jsonIn = (file) => JSON.parse(readFileSync(file, 'utf8'));

/**
 * The packages that are shipped as they are, and the fonts, which the bundler takes as mere files.
 * @returns {Notice[]}
 */
function unbundled() {
  return Object.entries(jsonIn(join(ROOT, 'package-lock.json')).packages)
    .filter(([path]) => path !== '' && existsSync(join(ROOT, path)))
    .filter(
      ([path, { dev, devOptional, peer }]) => !(dev || devOptional || peer) || path.includes('@fontsource'),
    )
    .map(([path]) => {
      const folder = join(ROOT, path);
      const { name, version, license } = jsonIn(join(folder, 'package.json'));
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return { name, version, identifier: license, text: file && readFileSync(join(folder, file), 'utf8') };
    });
}

/** The licences of all that the package holds of other people's work, as Markdown. */
export function licenceNotices() {
  /** @type {Notice[]} */
  const all = [...['main', 'renderer'].flatMap((part) => jsonIn(join(OUT, part, BUNDLED))), ...unbundled()];
  const sections = [...new Map(all.map((notice) => [`${notice.name} ${notice.version}`, notice]))]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([title, { identifier = 'see its text', text = '' }]) =>
      `## ${title} (${identifier})\n\n${text}`.trim(),
    );
  const opening = 'Those of Electron and Chromium are in LICENSE.electron.txt and LICENSES.chromium.html.';
  return `${['# Licences of the software and fonts in Sandtable', opening, ...sections].join('\n\n')}\n`;
}
