import { expect } from '@playwright/test';
import { ancients } from '../../src-shared/rules/ancients';

/** A hand on the battlefield's canvas, which it addresses in inches. */
export class Table {
  constructor(
    readonly app,
    readonly rules = ancients,
  ) {}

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
