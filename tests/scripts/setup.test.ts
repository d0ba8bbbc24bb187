import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fingerprint } from '../../scripts/lib/build.mjs';
import { hasDisplay } from '../../scripts/lib/display.mjs';
import { electronSources } from '../../scripts/lib/electron.mjs';
import { lacksPackages } from '../../scripts/lib/packages.mjs';
import { run, runAll, SetupError } from '../../scripts/lib/run.mjs';
import { advice, missingLibraries } from '../../scripts/lib/system-packages.mjs';

describe('packages', () => {
  const wanted = {
    '': { version: '0.1.0' },
    'node_modules/vue': { version: '3.5.0' },
    'node_modules/fsevents': { version: '2.3.3', optional: true },
  };

  test('are installed when one is missing or of another version', () => {
    expect(lacksPackages(wanted, {})).toBe(true);
    expect(lacksPackages(wanted, { 'node_modules/vue': { version: '3.4.0' } })).toBe(true);
  });

  test("are left alone when only another platform's are absent", () => {
    expect(lacksPackages(wanted, { 'node_modules/vue': { version: '3.5.0' } })).toBe(false);
  });
});

test('a build goes stale when a source is edited, added, renamed or removed, and only then', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-sources-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'core'));
  const file = (name: string) => join(folder, 'core', name);
  const changes = [
    () => writeFileSync(file('dice.ts'), 'd6'),
    () => writeFileSync(file('dice.ts'), 'd100'),
    () => writeFileSync(file('odds.ts'), ''),
    () => renameSync(file('odds.ts'), file('chance.ts')),
    () => rmSync(file('dice.ts')),
  ];
  for (const change of changes) {
    const before = fingerprint([folder]);
    expect(fingerprint([folder, join(folder, 'absent')])).toBe(before);
    change();
    expect(fingerprint([folder])).not.toBe(before);
  }
});

describe('Electron', () => {
  test.each([
    { setting: undefined, hasOwn: false, hasConda: false, sources: ['own', 'conda'] },
    { setting: undefined, hasOwn: true, hasConda: true, sources: ['own', 'conda'] },
    { setting: undefined, hasOwn: false, hasConda: true, sources: ['conda'] },
    { setting: 'conda', hasOwn: true, hasConda: false, sources: ['conda'] },
    { setting: 'own', hasOwn: false, hasConda: true, sources: ['own'] },
  ])('comes from $sources (setting $setting, own $hasOwn, conda $hasConda)', ({ sources, ...facts }) => {
    expect(electronSources(facts)).toEqual(sources);
  });

  test('a mistyped setting is named', () => {
    expect(() => electronSources({ setting: 'conad', hasOwn: true, hasConda: true })).toThrow(/"conad"/);
  });
});

test.each([
  { platform: 'linux', env: {}, display: false },
  { platform: 'linux', env: { DISPLAY: '' }, display: false },
  { platform: 'linux', env: { DISPLAY: ':0' }, display: true },
  { platform: 'linux', env: { WAYLAND_DISPLAY: 'wayland-0' }, display: true },
  { platform: 'darwin', env: {}, display: true },
  { platform: 'win32', env: {}, display: true },
])('$platform with $env has a display: $display', ({ platform, env, display }) => {
  expect(hasDisplay(platform, env)).toBe(display);
});

describe('system packages', () => {
  test('missing libraries are each named once', () => {
    const report =
      '\tlibnss3.so => not found\n\tlibc.so.6 => /lib/libc.so.6 (0x1)\n\tlibnss3.so => not found\n';
    expect(missingLibraries(report)).toEqual(['libnss3.so']);
    expect(missingLibraries('')).toEqual([]);
  });

  test('the user is given one command, but only where it would work', () => {
    expect(advice('No X server', ['xvfb', 'xauth'], true)).toContain('apt-get install -y xvfb xauth');
    expect(advice('No X server', ['xvfb', 'xauth'], false)).not.toContain('apt-get');
  });
});

describe('running commands', () => {
  const exiting = (code: number): [string, ...string[]] => [process.execPath, '-e', `process.exit(${code})`];

  test('the first failure gives the exit code', () => {
    expect(runAll([exiting(0), exiting(2), exiting(3)])).toBe(2);
  });

  test('a program that is not there is a plain message', () => {
    expect(() => run(['sandtable-no-such-program'])).toThrow(SetupError);
  });
});
