import { asXml, WARBAND } from '../support/rosters';
import { expect, test } from './app';

test('a roster is previewed, imported, counted and converted', async ({ app }) => {
  const { page } = app;
  const choose = (name, text) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/xml', buffer: Buffer.from(text) });
  await app.more('Armies');
  await page.getByRole('link', { name: /Import from BattleScribe/ }).click();
  await choose('broken.ros', asXml(WARBAND).slice(0, 300));
  await expect(page.getByRole('alert')).toContainText('broken.ros is damaged or cut short');
  await choose('warband.ros', asXml(WARBAND));
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('4 units, 27 models, 331 points');
  await page.getByRole('button', { name: 'Pikemen' }).click();
  await app.shot('roster-preview');
  expect(await app.ask('roster.list')).toEqual([]);

  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByRole('button', { name: 'Make it 45' }).waitFor();
  await app.shot('roster-page');
  await page.getByRole('button', { name: 'Make it 45' }).click();
  await expect(page.getByLabel('Models in Rabble')).toHaveValue('45');
  await page.getByRole('button', { name: 'Convert to' }).click();
  await page.getByRole('menuitem', { name: 'Madison Hill' }).click();
  await expect(page).toHaveURL(/army\/\d+/);
  await expect(page.getByText('Hedge Shaman').first()).toBeVisible();
  await app.shot('roster-army');
});
