import { existsSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from './app';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name }).click();

async function count(scope, name, value) {
  await scope.getByRole('spinbutton', { name }).fill(String(value));
  await scope.getByRole('spinbutton', { name }).blur();
}

function alter(app, sql) {
  const db = new Sqlite(app.library);
  db.exec(sql);
  db.close();
}

/** Stalls the app between the heroes and the log, with enough ballast to spill them into the file, and kills it there. */
async function killedWhileApplying(app) {
  const BALLAST = 24e6;
  alter(
    app,
    `CREATE TABLE ballast (bytes);
     CREATE TRIGGER stall AFTER INSERT ON campaign_log BEGIN
       INSERT INTO ballast VALUES (randomblob(${BALLAST}));
       SELECT count(*) FROM (WITH RECURSIVE ever(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM ever) SELECT n FROM ever);
     END`,
  );
  const press = button(app.page, 'Apply the aftermath').click();
  press.catch(() => {});
  await expect.poll(() => statSync(app.library).size).toBeGreaterThan(BALLAST / 5);
  expect(existsSync(`${app.library}-journal`)).toBe(true);
  const page = await app.restart();
  alter(app, 'DROP TRIGGER stall; DROP TABLE ballast');
  return page;
}

test('a club keeps its books for a game of its own @long', async ({ app }) => {
  let { page } = app;
  await page.getByRole('link', { name: 'A club' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Tuesday Night');
  await app.shot('club-new');
  await button(page, 'Open the books').click();

  const dialog = page.getByRole('dialog');
  for (const [player, side, roster] of [
    ['Ann', 'Iron Wolves', 'Hero: Captain Vane (80)\n10 Pikemen (120)\n5 Outriders'],
    ['Bob', '<b>Red</b> Hand', 'Hero: Mother Ash\n20 Zealots'],
    ['Cy', '', ''],
  ]) {
    await button(page, 'Add a player').click();
    await dialog.getByLabel('Player', { exact: true }).fill(player);
    await dialog.getByLabel('Side', { exact: true }).fill(side);
    await dialog.getByLabel('Roster').fill(roster);
    if (player === 'Ann') await app.shot('club-join');
    await button(dialog, 'Add the player').click();
    await expect(dialog).toBeHidden();
  }

  async function enter(first, second, winner) {
    await button(page, 'Enter a battle').click();
    for (const name of first) await button(dialog.getByRole('group', { name: 'Army 1' }), name).click();
    await button(dialog.getByRole('group', { name: 'Army 2' }), second).click();
    await dialog.getByRole('radio', { name: winner }).check();
  }
  await enter(['Ann', 'Cy'], 'Bob', 'Iron Wolves and Cy');
  await count(dialog, 'Pikemen lost', 99);
  await expect(page.getByText(/^Pikemen lost: the most that it can be is \d+\.$/)).toBeVisible();
  await count(dialog, 'Pikemen lost', 3);
  await dialog.getByLabel('Fate of Mother Ash').selectOption('Dead');
  await app.shot('club-battle');
  await button(dialog, 'Enter it').click();
  const table = page.getByRole('table', { name: 'The league table' });
  await expect(table.getByRole('row', { name: /Iron Wolves/ }).getByRole('cell')).toHaveText([
    '1',
    '1',
    '1',
    '0',
    '0',
    '3',
    'W',
  ]);

  await tab(page, 'Umpire');
  await page.getByLabel('Name of the counter').fill('Favours');
  await button(page, 'Add').click();
  await expect(button(page, 'Stop counting Favours')).toBeVisible();
  await tab(page, 'League');
  await enter(['Bob'], 'Ann', '<b>Red</b> Hand');
  await expect(dialog.getByLabel('Fate of Mother Ash')).toHaveCount(0);
  await button(dialog, 'Draft the aftermath').click();
  await button(page, 'Edit').click();
  await count(page, 'Favours for Iron Wolves', 2);
  await expect(button(page, 'Undo my changes')).toBeVisible();
  await app.shot('club-aftermath');

  page = await killedWhileApplying(app);
  await page.getByRole('link', { name: /Tuesday Night/ }).click();
  await button(page, 'Apply the aftermath').dblclick();
  const wolves = page.getByRole('row', { name: /Iron Wolves/ });
  await expect(wolves.getByRole('cell')).toHaveText(['1', '2', '1', '0', '1', '3', '2', 'WL']);
  await app.shot('club-league');
  await wolves.getByRole('link').click();
  await expect(page.getByRole('img', { name: '7 of 10 models' })).toBeVisible();
  await tab(page, 'Chronicle');
  await expect(page.getByRole('article')).toContainText('Mother Ash fell, and did not rise.');
  await expect(page.getByRole('article')).toContainText('Bob joined, with <b>Red</b> Hand.');

  await button(page, 'Correct it').first().click();
  await page.getByRole('checkbox', { name: /Strike it out/ }).check();
  await button(page, 'Log the correction').click();
  await expect(page.getByRole('article')).toContainText('This battle was struck out');
  await expect(page.getByRole('article')).not.toContainText('Mother Ash fell');
});

test('a chain’s battle is fought by the computer, amended, applied, taken back and corrected @long', async ({
  app,
}) => {
  const { page } = app;
  await page.getByRole('button', { name: /Run a campaign/ }).click();
  await expect(page.getByRole('status').filter({ hasText: /to win ±\d+/ })).toBeVisible({ timeout: 30_000 });
  await app.shot('campaign-road');
  await button(page, 'Computer fights it').click();
  await button(page, 'Edit').click();
  await page.getByLabel('Fate of Mopsos').selectOption('Wounded');
  await button(page, 'Edit').click();
  await expect(page.getByRole('region', { name: 'The aftermath' })).toContainText('Mopsos fell, and lived');
  await app.shot('campaign-aftermath');
  await button(page, 'Apply the aftermath').click();
  await expect(page.getByRole('region', { name: 'Which road?' })).toBeVisible();

  await tab(page, 'Chronicle');
  await button(page, 'Take back the aftermath').click();
  await button(page, 'Edit').click();
  await expect(page.getByLabel('Fate of Mopsos')).toHaveValue('wounded');
  await button(page, 'Apply the aftermath').click();

  await tab(page, 'Chronicle');
  await button(page, 'Correct it').click();
  await count(page, 'Mopsos experience', 8);
  await page.getByLabel('Reason').fill('He led the landing.');
  await button(page, 'Log the correction').click();
  await expect(page.getByRole('article')).toContainText(
    /Mopsos: experience from \d to 8\. The reason given: He led/,
  );
  await button(page, 'Notes and photographs').nth(1).click();
  await page.getByRole('dialog').locator('textarea').fill('A near thing.');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('article')).toContainText('A near thing.');

  await tab(page, 'Armies');
  await page.getByRole('link', { name: 'Mopsos' }).click();
  await expect(page.getByRole('region', { name: 'Mopsos' })).toContainText('Level 4');
  await page.getByRole('link', { name: 'Replay' }).click();
  await expect(page).toHaveURL(/match\/\d+/);
});

test('on the road to Troy he picks who fights, a promotion, the road and a dilemma, and spends his gold', async ({
  app,
}) => {
  const { page } = app;
  const { item } = await app.ask('campaign.create', { template: 'sea-peoples', seed: 'road' });
  await app.go(`/campaign/${item.id}`);
  const dialog = page.getByRole('dialog');
  await button(page, 'Who fights').click();
  await dialog.getByRole('checkbox', { name: /Shekelesh/ }).check();
  await button(dialog, 'Take these').click();
  await expect(dialog.getByRole('alert')).toContainText('has room for 7');
  await dialog.getByRole('checkbox', { name: /Weshesh/ }).uncheck();
  await app.shot('troy-line-up');
  await button(dialog, 'Take these').click();

  await button(page, 'On a real table').click();
  await dialog.getByRole('radio', { name: 'Sea Peoples' }).check();
  await count(dialog, 'Lukka Oarsmen broke', 2);
  await count(dialog, 'Tjeker Warriors lost', 3);
  await count(dialog, 'Fishermen lost', 4);
  await dialog.getByLabel('Fate of Altes').selectOption('Captured');
  await button(dialog, 'Draft the aftermath').click();
  await expect(page.getByRole('spinbutton')).toHaveCount(0);
  const gift = page.getByRole('radiogroup', { name: 'The choice of Mopsos' }).locator('label').last();
  const name = await gift.locator('strong').innerText();
  await gift.click();
  await expect(button(page, 'Undo my changes')).toBeVisible();
  await app.shot('troy-aftermath');
  await button(page, 'Apply the aftermath').click();

  await page.getByRole('button', { name: /^Scouts/ }).click();
  const hills = page.getByRole('button', { name: /^Over the hills/ });
  await expect(hills).toContainText('25%, with your scouts out');
  await app.shot('troy-fork');
  await hills.dblclick();
  const choices = page.getByRole('region', { name: 'A dilemma' }).getByRole('button', { disabled: false });
  await expect(choices.first()).toBeVisible();
  await app.shot('troy-dilemma');
  await choices.last().click();
  await expect(page.getByRole('region', { name: 'Next battle' })).toContainText(
    /The granaries of Thebe.*caught part of the enemy/,
  );
  await app.shot('troy-camp');
  await tab(page, 'Chronicle');
  await expect(page.getByRole('article')).toContainText(`gained the trait “${name}”`);

  await tab(page, 'Umpire');
  await button(page, 'Events').click();
  await button(dialog, 'Add an event').click();
  await dialog.getByLabel('Title').fill('A comet');
  await dialog.getByLabel('It goes wrong').first().selectOption('On 1 or 2 (33%)');
  await app.shot('troy-events');
  await button(dialog, 'Use these events').click();
  await expect(dialog).toBeHidden();
  expect((await app.ask('campaign.open', item)).campaign.course.events[0]).toMatchObject({
    title: 'A comet',
    choices: [{ risk: { on: 2 } }, {}],
  });
});
