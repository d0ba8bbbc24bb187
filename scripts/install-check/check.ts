// `npm run package:check`: installs Sandtable in both ways outside the checkout, and plays a season and a user's own game in each.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, expect, type Page } from '@playwright/test';
import { step } from './step';

/** All that the launcher and `add-to-desktop` need. Node is not among them. */
const SHELL_TOOLS = ['cp', 'dirname', 'grep', 'id', 'mkdir', 'readlink', 'rm', 'sed'];

interface Installed {
  program: string;
  env: NodeJS.ProcessEnv;
  /** An empty folder to work in. */
  cwd: string;
}

const [archive = '', ...asked] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'sandtable install '));
const patiently = expect.configure({ timeout: 60_000 });

const OWN_GAME = join(scratch, 'Bocage à deux.yaml');
writeFileSync(
  OWN_GAME,
  readFileSync('tests/support/games/hedgerows.yaml', 'utf8')
    .replace('id: hedgerows', 'id: my-hedgerows')
    .replace('name: Hedgerows', 'name: Bocage à deux'),
);

function folder(...names: string[]): string {
  const path = join(scratch, ...names);
  mkdirSync(path, { recursive: true });
  return path;
}

/** A user who has never had Sandtable, and nothing of the checkout's. */
function newcomer(name: string, PATH: string): Omit<Installed, 'program'> {
  const inherited = Object.entries(process.env).filter(
    ([key]) => !/^(npm_|SANDTABLE_DB|NODE|ELECTRON_|INIT_CWD)/.test(key),
  );
  const own = { PATH, XDG_DATA_HOME: folder(name, 'data'), XDG_CONFIG_HOME: folder(name, 'config') };
  return { env: { ...Object.fromEntries(inherited), ...own }, cwd: folder(name, 'work') };
}

function userPath(): string[] {
  return (process.env.PATH ?? '').split(delimiter).filter((entry) => !entry.includes('node_modules'));
}

function unpackedPackage(): Installed {
  const [home, tools] = [folder('package', 'app'), folder('package', 'tools')];
  execFileSync('tar', ['-xzf', archive, '-C', home, '--strip-components=1']);
  for (const name of SHELL_TOOLS) {
    const found = userPath()
      .map((entry) => join(entry, name))
      .find(existsSync);
    symlinkSync(found ?? name, join(tools, name));
  }
  return { program: join(home, 'sandtable'), ...newcomer('package', tools) };
}

/** What is committed, not what is in the working tree. */
function installedFromGit(): Installed {
  const { env, cwd } = newcomer('git', userPath().join(delimiter));
  const project = folder('git', 'project');
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  const url = `git+${pathToFileURL(resolve('.')).href}#${commit}`;
  execFileSync('npm', ['install', url, '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd: project,
    env,
    stdio: 'inherit',
  });
  return { program: join(project, 'node_modules', '.bin', 'sandtable'), env, cwd };
}

function answer({ program, env, cwd }: Installed, ...args: string[]): Record<string, unknown> {
  return JSON.parse(
    execFileSync(program, [...args, '--json'], { env: { ...env, DISPLAY: '' }, cwd, encoding: 'utf8' }),
  );
}

async function checkCommandLine(it: Installed): Promise<void> {
  await step('the command line runs a season', () => {
    answer(it, 'season', 'new', 'Terminal');
    expect(answer(it, 'season', 'run', 'Terminal', '--seed', '1').races).toHaveLength(7);
  });
  await step('it simulates on two workers', () =>
    expect(answer(it, 'simulate', 'circus', '--games', '200', '--workers', '2').games).toBe(200),
  );
  await step('it imports a game of the user’s own, and plays it on workers', () => {
    expect(answer(it, 'game', 'import', OWN_GAME).id).toBe('my-hedgerows');
    expect(answer(it, 'simulate', 'my-hedgerows-mirror', '--games', '20', '--workers', '2').games).toBe(20);
  });
  await step('it writes a report with pictures, a PDF and a shared file', () => {
    for (const name of ['race.html', 'race.pdf']) answer(it, 'match', 'report', '2', '--out', name);
    answer(it, 'season', 'export', 'Terminal', '--out', 'season.sandfile');
    expect(readFileSync(join(it.cwd, 'race.html'), 'utf8')).toContain('data:image/jpeg;base64,');
    expect(readFileSync(join(it.cwd, 'race.pdf'), 'latin1')).toMatch(/^%PDF.*\/Subtype \/Image/s);
  });
}

/** The package's fuses bar Node's inspector, which Playwright's own launcher needs, so this goes by Chromium's. */
async function withWindow(
  { program, env, cwd }: Installed,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  const app = spawn(program, ['open', '--remote-debugging-port=0'], {
    env,
    cwd,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(app, 'exit');
  let said = '';
  app.stderr.on('data', (text) => (said += text));
  try {
    await patiently.poll(() => said).toMatch(/ws:\S+\n/);
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(said)?.[0] ?? '');
    const [context] = browser.contexts();
    const page = context?.pages()[0] ?? (await context?.waitForEvent('page'));
    if (!page) throw new Error(`No window opened:\n${said}`);
    await use(page);
    await page.close();
    expect(await exited).toEqual([0, null]);
  } finally {
    if (app.pid && app.exitCode === null) process.kill(-app.pid, 'SIGKILL');
  }
}

function checkWindow(it: Installed): Promise<void> {
  return withWindow(it, async (page) => {
    await step('the window opens on the same library', () =>
      patiently(page.getByRole('link', { name: /Terminal/ })).toBeVisible(),
    );
    await step('it runs a season', async () => {
      await page.getByRole('button', { name: /Race a season/ }).click();
      for (let race = 1; race <= 7; race++) {
        await patiently(page.getByText(`Race ${race} of 7`)).toBeVisible();
        await page.getByRole('button', { name: 'Computer runs it' }).click();
      }
      await patiently.poll(() => answer(it, 'season', 'standings', 'Season 1').races).toHaveLength(7);
    });
    await step('it draws a race, and makes a backup', async () => {
      await page.evaluate(() => (location.hash = '/match/2'));
      await patiently(page.locator('.match[data-live=true] canvas').first()).toBeVisible();
      await page.evaluate(() => (location.hash = '/backups'));
      await page.getByRole('button', { name: 'Back up now' }).click();
      await patiently(page.getByText('Made by you')).toBeVisible();
    });
    await step('it plays the user’s own game', async () => {
      const { id } = answer(it, 'play', 'my-hedgerows-mirror', '--seed', '1');
      await page.evaluate((match) => (location.hash = `/match/${match}`), String(id));
      await patiently(page.locator('.match[data-live=true] canvas').first()).toBeVisible();
      await page.evaluate(() => (location.hash = '/games'));
      await page.getByRole('button', { name: /^Play/ }).first().click();
      await patiently(page.locator('.match[data-live=true]')).toContainText(
        /Bocage à deux.*Begin the battle/s,
      );
      await page.getByRole('button', { name: /^Begin the battle/ }).click();
      await patiently(page.getByRole('main')).toContainText(/Turn \d/);
    });
    await step('a second launch hands it a file', async () => {
      execFileSync(it.program, ['season.sandfile'], {
        env: it.env,
        cwd: it.cwd,
        stdio: 'ignore',
        timeout: 60_000,
      });
      await patiently(page.getByRole('region', { name: 'Preview' })).toContainText('Terminal');
    });
  });
}

function checkDesktopFiles({ program, env }: Installed): Promise<void> {
  return step('it has an icon, a desktop entry and licence notices', () => {
    const [home, data] = [join(program, '..'), env.XDG_DATA_HOME ?? ''];
    execFileSync(join(home, 'add-to-desktop'), { env });
    expect(readFileSync(join(data, 'applications/sandtable.desktop'), 'utf8')).toContain(
      `Exec="${program}" open %F`,
    );
    expect(readFileSync(join(data, 'mime/packages/sandtable.xml'), 'utf8')).toContain('*.sandfile');
    expect(existsSync(join(data, 'icons/hicolor/scalable/apps/sandtable.svg'))).toBe(true);
    const notices = readFileSync(join(home, 'resources/NOTICES.md'), 'utf8');
    for (const name of [
      'better-sqlite3',
      'pixi.js',
      'commander',
      '@lucide/vue',
      '@fontsource-variable/cinzel',
    ])
      expect(notices).toContain(`## ${name} `);
    expect(existsSync(join(home, 'LICENSES.chromium.html'))).toBe(true);
  });
}

try {
  for (const way of asked) {
    console.log(way === 'git' ? 'From a git URL' : 'The package, with no Node on the PATH');
    const installed = way === 'git' ? installedFromGit() : unpackedPackage();
    if (way !== 'git') await checkDesktopFiles(installed);
    await checkCommandLine(installed);
    await checkWindow(installed);
    await step('the library passes its check', () => expect(answer(installed, 'check').ok).toBe(true));
  }
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
