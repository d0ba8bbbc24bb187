import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { compileText } from '@shared/engine/compile';

export const shelfRules = (id) => compileText(readFileSync(`src-shared/shelf/${id}.yaml`, 'utf8'), id);
export const ancients = shelfRules('ancients');

/** A hand on the battlefield's canvas, which it addresses in inches. */
export class Table {
  constructor(
    readonly app,
    readonly rules = ancients,
  ) {}

  /** A new match of this scenario on screen, with no animation. */
  static async open(app, rules, scenario, plan = {}) {
    await app.hurry();
    await app.go(`/match/${(await app.ask('match.create', { scenario, seed: 'hamlet', ...plan })).item.id}`);
    const table = new Table(app, rules);
    await table.ready();
    return table;
  }

  get panel() {
    return this.app.page.getByRole('region', { name: 'Your choice' });
  }

  get tip() {
    return this.app.page.getByRole('status', { name: 'Planned order' });
  }

  button(name) {
    return this.panel.getByRole('button', { name });
  }

  /** Clicks a button that gives an order, and waits for all that follows. */
  choose(name) {
    return this.app.move(() => this.button(name).click());
  }

  async events(type) {
    const { line } = await this.app.storedMatch();
    return line.flatMap(({ events }) => events).filter((event) => event.type === type);
  }

  get field() {
    return this.app.page.getByRole('img', { name: 'The battlefield' });
  }

  async ready() {
    await expect(this.field.locator('canvas')).toBeVisible();
    await expect.poll(async () => (await this.view()).width).toBeGreaterThan(0);
    await this.app.settled();
  }

  async view() {
    return JSON.parse(await this.field.getAttribute('data-view'));
  }

  /** The battle as it is stored. */
  async state() {
    const { start, line } = await this.app.storedMatch();
    return line.flatMap(({ events }) => events).reduce(this.rules.evolve, start);
  }

  async unit(name) {
    return (await this.state()).units.find((unit) => unit.name === name);
  }

  async pixels({ x, y }): Promise<[number, number]> {
    const [view, box] = await Promise.all([this.view(), this.field.boundingBox()]);
    return [box.x + view.x + x * view.zoom, box.y + view.y + y * view.zoom];
  }

  async click(point) {
    await this.app.page.mouse.click(...(await this.pixels(point)));
  }

  /** Presses at one point and moves to another, with the button still down. */
  async pull(from, to) {
    const { mouse } = this.app.page;
    const [start, end] = [await this.pixels(from), await this.pixels(to)];
    await mouse.move(...start);
    await mouse.down();
    await mouse.move(...end, { steps: 3 });
  }

  /** Lets go of a drag that gives an order, and waits for all that follows. */
  drop() {
    return this.app.move(() => this.app.page.mouse.up());
  }

  press(key) {
    return this.app.move(() => this.app.page.keyboard.press(key));
  }
}
