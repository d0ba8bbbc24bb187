import { expect, test } from './app';

const button = (app, name) => app.page.getByRole('button', { name });
const region = (app, name) => app.page.getByRole('region', { name });
const tab = (app, name) => app.page.getByRole('tab', { name });

test('a campaign goes from one battle to the next, outlasts a restart, and ends', async ({ app }) => {
  const stored = async () => (await app.ask('campaign.open', (await app.ask('library.list'))[0])).campaign;
  await app.hurry();

  await test.step('the first die is three clicks from home', async () => {
    await button(app, /Run a campaign/).click();
    await expect(region(app, 'Next battle')).toContainText('The landing at Pedasos');
    await expect(region(app, 'Next battle')).toContainText(/\d+% to win\s+±\d+/, { timeout: 30_000 });
    await app.shot('campaign-landing');
    await button(app, 'Fight the battle').click();
    await app.settled();
    await app.shot('campaign-battle');
    await app.move(() => button(app, /Begin the battle/).click());
    expect(JSON.stringify((await app.storedMatch()).line)).toContain('"faces"');
  });

  await test.step('the computer finishes the battle, and the result leads back', async () => {
    await button(app, 'Players and dice').click();
    await button(app, 'Finish it for me').click();
    const back = app.page.getByRole('link', { name: 'Back to the campaign' });
    await expect(async () => {
      if (await button(app, /^Skip/).isVisible()) await button(app, /^Skip/).click({ timeout: 500 });
      await expect(back).toBeVisible({ timeout: 500 });
    }).toPass({ timeout: 40_000 });
    await back.click();
  });

  await test.step('the aftermath is the same after a restart, and goes in once', async () => {
    const drafted = await region(app, 'The aftermath').ariaSnapshot();
    await app.shot('campaign-aftermath');
    await app.restart();
    await app.page.getByRole('link', { name: /The Road to Troy/ }).click();
    expect(await region(app, 'The aftermath').ariaSnapshot()).toBe(drafted);
    await button(app, 'Apply the aftermath').click({ clickCount: 5, delay: 40 });

    const won = drafted.includes('Victory at Pedasos');
    await expect(region(app, 'Next battle')).toContainText(
      won ? 'The granaries of Thebe' : 'The camp on Cape Lekton',
    );
    expect((await stored()).battles).toMatchObject([{ result: { source: 'played' } }]);
  });

  await test.step('the computer fights the rest, by keyboard', async () => {
    for (let battle = 2; battle <= 5; battle++) {
      await expect(region(app, 'Next battle')).toContainText(`Battle ${battle} of 5`);
      if (battle === 5) await app.shot('campaign-road');
      await button(app, 'Computer fights it').press('Enter');
      await expect(region(app, 'The aftermath').getByRole('heading', { level: 2 })).toBeFocused({
        timeout: 30_000,
      });
      await button(app, 'Apply the aftermath').press('Enter');
    }
    await expect(region(app, 'The ending')).toContainText('win the war');
    await app.shot('campaign-ending');
  });

  await test.step('the army and the chronicle tell of it', async () => {
    await tab(app, 'Army').click();
    await expect(app.page.getByRole('tabpanel', { name: 'Army' })).toContainText('Mopsos');
    await app.shot('campaign-army');
    await tab(app, 'Chronicle').click();
    const chronicle = app.page.getByRole('article', { name: 'The chronicle' });
    await button(app, 'Notes and photographs').first().click();
    await app.page.getByRole('textbox', { name: 'Notes' }).fill('<b>Wet feet</b> all round.');
    await app.page.keyboard.press('Escape');
    await expect(chronicle).toContainText('<b>Wet feet</b> all round.');
    await app.shot('campaign-chronicle');

    const replays = chronicle.getByRole('link', { name: 'Watch the replay' });
    await expect(replays).toHaveCount(5);
    await replays.last().click();
    await expect(app.page.locator('.match')).toBeVisible();
    expect((await app.storedMatch()).item.id).toBe((await stored()).battles[4].matchId);
  });
});
