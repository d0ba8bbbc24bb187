import { pagesOf } from '@shared/general/shown/pages';
import { LISTS, playersTurn, setupOf } from '../support/general';
import { expect, test } from './app';
import { faultsOn } from './axe';

const idOf = (page) => Number(/general\/(\d+)/.exec(page.url())[1]);

/** A test is quicker than any hand, and another key in between shows that this is no double press. */
async function goOn(page) {
  await page.keyboard.press('Shift');
  await page.keyboard.press('Space');
}

async function drag(page, name, zone) {
  await page.getByRole('button', { name: new RegExp(`^${name} at`) }).hover();
  await page.mouse.down();
  const { x, y, width, height } = await page.locator(`[data-zone=${zone}]`).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 2 });
  await page.mouse.up();
}

test('a battle against the general, from Home to its report', async ({ app }) => {
  const { page, electron } = app;
  const stand = (name) => page.getByRole('button', { name, exact: true });
  const isAwake = () =>
    electron.evaluate(({ powerSaveBlocker }) =>
      [...Array(20).keys()].some((id) => powerSaveBlocker.isStarted(id)),
    );
  // The machines that run tests have no voices.
  await page.evaluate(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    Object.assign(speechSynthesis, {
      getVoices: () => [{ lang: 'en-GB', localService: true }],
      speak: ({ text }) => window.said.push(text),
    });
  });

  await test.step('two lists, a wood and a mission', async () => {
    await page.getByRole('link', { name: /Face the enemy general/ }).click();
    await page.getByRole('button', { name: 'Let him deploy' }).click();
    await expect(page.getByRole('alert')).toContainText('his army needs at least one unit');
    await page.getByLabel('His army, a unit to a line').fill(LISTS.musket[0]);
    const file = { name: 'British.txt', mimeType: 'text/plain', buffer: Buffer.from(LISTS.musket[1]) };
    await page.getByRole('region', { name: 'Your army' }).locator('[type=file]').setInputFiles(file);
    await page.getByLabel('Kind of Riflemen').selectOption('light-foot');
    await page.getByRole('region', { name: 'The table' }).getByRole('button', { name: 'Clear' }).click();
    await page.getByRole('button', { name: 'The open ground at A2' }).click();
    await page.getByRole('combobox', { name: 'Mission' }).selectOption('seize');
    await expect(page.getByText('Whoever holds the wood at A2')).toBeVisible();
    await page.getByRole('button', { name: 'Let him deploy' }).click();
    await expect(page.getByRole('list', { name: 'His orders' })).toContainText('Blind 1');
    const { view } = await app.ask('general.open', { id: idOf(page) });
    expect(view.units.find(({ name }) => name === 'Riflemen').kind).toBe('light-foot');
    expect(await isAwake()).toBe(true);
  });

  await test.step('one key goes on, and the orders are spoken', async () => {
    await page.getByRole('button', { name: 'Speak' }).click();
    await page.keyboard.press('t');
    await expect(page.getByRole('list', { name: 'His army' }).getByText('Not seen').first()).toBeInViewport();
    await goOn(page);
    await expect(page.getByRole('heading', { name: 'Turn 1' })).toBeVisible();
    const { view } = await app.ask('general.open', { id: idOf(page) });
    const [{ words }] = pagesOf(view)[0];
    await expect.poll(() => page.evaluate(() => window.said.join())).toContain(words);
  });

  await test.step('the tally takes a tap, a drag and the keyboard, and each can be undone', async () => {
    await page.keyboard.press('t');
    await page.getByRole('button', { name: 'Your Guards: 3 lost' }).click();
    await drag(page, 'Your Guards', 'B2');
    await stand('Your Guards at B2, 21 of 24').focus();
    await page.keyboard.press('ArrowDown');
    await expect(stand('Your Guards at B1, 21 of 24')).toBeFocused();
    await page.keyboard.press('2');
    await expect(stand('Your Guards at B1, 19 of 24')).toBeVisible();
    await page.keyboard.press('Control+z');
    await expect(stand('Your Guards at B1, 21 of 24')).toBeVisible();
    expect(await faultsOn(page, 'The tally')).toEqual([]);
  });

  await test.step('he answers for a unit, a blind is spotted, and a question gets a yes or a no', async () => {
    await page.getByRole('button', { name: /^His General Foy at/ }).click();
    await page.getByRole('button', { name: 'It is charged' }).click();
    await expect(page.getByText(/^Evade towards/)).toBeVisible();
    await page.getByRole('button', { name: /^His Blind 1 at/ }).click();
    await page.getByRole('button', { name: 'It has been spotted' }).click();
    await expect(page.getByRole('status').getByText(/Blind 1, at/)).toBeVisible();
    await page.keyboard.press('q');
    await page.getByRole('button', { name: 'Likely 70%', exact: true }).click();
    await expect(page.getByRole('status').getByText(/against 70%/)).toBeVisible();
  });

  await test.step('at the end his plan is shown, and the screen may sleep again', async () => {
    await page.getByRole('button', { name: 'End', exact: true }).click();
    await page.getByRole('radio', { name: 'You won' }).check();
    await page.getByRole('button', { name: /End it/ }).click();
    await expect(page.getByRole('region', { name: 'His plan' })).toContainText(/Won against.*was a dummy/);
    await page.getByRole('link', { name: 'The report' }).click();
    await expect(page.getByRole('article')).toContainText('3 from my Guards');
    await expect.poll(isAwake).toBe(false);
  });

  await test.step('a campaign’s battle goes to him, and its result comes back', async () => {
    const { item } = await app.ask('campaign.create', { template: 'sea-peoples' });
    await app.go(`/campaign/${item.id}`);
    await page.getByRole('link', { name: /the enemy general/ }).click();
    await expect(page.getByRole('button', { name: 'Swap sides' })).toBeVisible();
    await page.getByRole('button', { name: 'Let him deploy' }).click();
    await page.getByRole('button', { name: 'End', exact: true }).click();
    await page.getByRole('button', { name: /End it/ }).click();
    await page.getByRole('button', { name: /Send the result to/ }).click();
    await expect(page.getByRole('link', { name: /On to/ })).toBeVisible();
    expect((await app.ask('campaign.open', item)).front.battle.result.source).toBe('typed');
  });

  await test.step('the screen may sleep once the page has gone, though it never said so', async () => {
    await app.go('/');
    await app.ask('screen.change', { awake: true });
    expect(await isAwake()).toBe(true);
    await page.reload();
    await expect.poll(isAwake).toBe(false);
  });
});

test('ten turns of eight a side fit the window, and none takes more than 15 taps @long', async ({ app }) => {
  test.setTimeout(300_000);
  const { page } = app;
  for (const [seed, lists] of Object.entries(LISTS)) {
    const { item } = await app.ask('general.create', { seed, setup: setupOf({ lists, seed }) });
    const stored = async () => (await app.ask('general.open', item)).view;
    await app.go(`/general/${item.id}`);
    await page.getByRole('button', { name: /^Tally/ }).click();
    const counts = [];
    for (let turn = 1; turn <= 10 && !(await stored()).hasQuit; turn++) {
      let taps = 0;
      const tap = (doIt) => (taps++, doIt());
      await tap(() => goOn(page));
      await expect(page.getByRole('heading', { name: `Turn ${turn}` })).toBeVisible();
      const view = await stored();
      const actions = playersTurn(view, seed);
      const orders = page.getByRole('list', { name: 'His orders' });
      while (await orders.isVisible()) {
        expect(await orders.evaluate((it) => it.scrollHeight - it.clientHeight)).toBeLessThanOrEqual(0);
        for (let open; (open = await orders.locator('.question').count()) > 0;) {
          await page.keyboard.press('Shift');
          await tap(() => page.keyboard.press(turn % 2 ? 'y' : 'n'));
          await expect(orders.locator('.question')).not.toHaveCount(open);
        }
        if (turn === 5) await app.shot(`general-${seed}`);
        await tap(() => goOn(page));
      }
      for (const { type, unit: id, lost, zone } of actions.filter((action) => action.type !== 'answer')) {
        const { item: before, view: now } = await app.ask('general.open', item);
        const unit = now.units.find((it) => it.id === id);
        const name = unit && `${unit.army === 'mine' ? 'Your' : 'His'} ${unit.name}`;
        if (unit ? !unit.zone || unit.zone === zone : !now.canAdvance) continue;
        if (zone) await tap(() => drag(page, name, zone));
        else
          await tap(() =>
            page
              .getByRole('button', {
                name: type === 'advance' ? 'Your line advances' : `${name}: ${lost} lost`,
              })
              .click(),
          );
        await expect
          .poll(async () => (await app.ask('general.open', item)).item.revision)
          .toBe(before.revision + 1);
      }
      counts.push(taps);
    }
    console.log(`Taps in each turn, ${seed}: ${counts.join(' ')}`);
    expect(Math.max(...counts)).toBeLessThanOrEqual(15);
  }
});
