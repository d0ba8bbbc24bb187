import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { _electron, test as base, expect } from '@playwright/test';
import { onOwnDisplay } from './display';

export const BUILD = resolve(process.env.SANDTABLE_OUT || 'out');

/** The real app on a library of its own. `page` is a new one after each restart. */
export class Sandtable {
  electron;
  page;
  /** Uncaught errors and console errors. Any at all fail the test. */
  faults = [];

  /** `launch` may name another Electron as `executablePath`, and give it `flags`. */
  constructor(
    readonly folder,
    readonly launch = {},
  ) {
    mkdirSync(folder, { recursive: true });
  }

  get library() {
    return join(this.folder, 'library.sandtable');
  }

  /** What starts the app on this test's own profile. */
  command(args = [], env = {}) {
    const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    const own = { SANDTABLE_DB: this.library, XDG_DATA_HOME: join(this.folder, 'data') };
    return {
      executablePath: this.launch.executablePath,
      args: [
        join(BUILD, 'main', 'desktop.js'),
        `--user-data-dir=${join(this.folder, 'profile')}`,
        ...asRoot,
        ...(this.launch.flags ?? []),
        ...args,
      ],
      env: { SANDTABLE_SEED: 'window', ...process.env, ...own, ...env },
    };
  }

  async start(command = this.command()) {
    this.electron = await _electron.launch(command);
    this.page = await this.electron.firstWindow();
    this.page.on('pageerror', (error) => this.faults.push(error.message));
    this.page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    await this.page.setViewportSize({ width: 1280, height: 720 });
    await expect(this.page.getByRole('button', { name: /Race a season/ })).toBeVisible();
    return this.page;
  }

  /** Kills the app with no warning, as a power cut would, and starts it again. */
  async restart() {
    const gone = this.electron.waitForEvent('close');
    this.electron.process().kill('SIGKILL');
    await gone;
    return this.start();
  }

  /** A request as the window makes it, for setting a scene or reading what is stored. */
  async ask(name, input = {}) {
    const reply = await this.page.evaluate(
      ([request, given]) => window.sandtable.request(request, given),
      [name, input],
    );
    if (reply.refusal) throw new Error(reply.refusal.message);
    return reply.json ? JSON.parse(reply.json) : reply.value;
  }

  /** Chooses the item whose label is, or ends in, this. */
  async menu(label) {
    await this.electron.evaluate(({ Menu }, wanted) => {
      const within = ({ items }) => items.flatMap((item) => (item.submenu ? within(item.submenu) : [item]));
      const items = within(Menu.getApplicationMenu());
      (
        items.find((item) => item.label === wanted) ?? items.find((item) => item.label.endsWith(wanted))
      ).click();
    }, label);
  }

  /** Runs the built command line on the window's library, and gives its JSON. */
  commandLine(...args) {
    const line = [join(BUILD, 'main', 'cli.js'), ...args, '--json', '--db', this.library];
    const env = { SANDTABLE_SEED: args.join(' '), ...process.env };
    return JSON.parse(execFileSync(process.execPath, line, { env, encoding: 'utf8' }));
  }

  /** Animation and lessons off, as a user in a hurry would have them. */
  async hurry() {
    await this.page.getByRole('button', { name: 'Settings' }).click();
    await this.page.getByRole('radio', { name: 'Instant' }).check();
    await this.page.getByRole('checkbox', { name: /Explain each phase/ }).uncheck();
    await this.page.keyboard.press('Escape');
  }

  /** One of the screens under More, on the top bar. */
  async more(name) {
    await this.page.getByRole('navigation', { name: 'Main' }).getByRole('button', { name: 'More' }).click();
    await this.page.getByRole('menuitem', { name }).click();
  }

  async go(path) {
    await this.page.evaluate((to) => (location.hash = to), path);
  }

  /** Waits until the match on screen needs a person, or is over. */
  async settled() {
    await expect(this.page.locator('.match[data-live=true]')).toBeVisible({ timeout: 60_000 });
  }

  /** Does something to the match on screen, and waits for all that follows from it. */
  async move(doIt) {
    const match = this.page.locator('.match');
    const before = await match.getAttribute('data-revision');
    // A test is quicker than any hand, and another key in between shows that this is no double press.
    await this.page.keyboard.press('Shift');
    await doIt();
    await expect(match).not.toHaveAttribute('data-revision', before);
    await this.settled();
  }

  /** The match on screen, as it is stored. */
  storedMatch() {
    return this.ask('match.open', { id: Number(/match\/(\d+)/.exec(this.page.url())[1]) });
  }

  /** With SANDTABLE_SHOTS set to a folder, saves a screenshot there. */
  async shot(name) {
    if (process.env.SANDTABLE_SHOTS)
      await this.page.screenshot({ path: join(process.env.SANDTABLE_SHOTS, `${name}.png`) });
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  display: [({}, use) => onOwnDisplay(use), { scope: 'worker', auto: true }],
  launch: [{}, { option: true }],
  app: async ({ launch }, use, testInfo) => {
    const app = new Sandtable(testInfo.outputPath(), launch);
    await app.start();
    await use(app);
    const check = await app.ask('library.check');
    await app.electron.close();
    expect(app.faults).toEqual([]);
    expect(check.problems).toEqual([]);
  },
});

export { expect };
