import { expect, test } from './app';
import { button, pressAChoice } from './racing';

const region = (app, name) => app.page.getByRole('region', { name, exact: true });

test('a rule is changed, compared with the original, and played under', async ({ app }) => {
  const { page } = app;
  await app.hurry();
  await app.more('Workshop');
  await app.shot('workshop');
  await button(app, 'New house rules').click();

  await page.getByLabel('Bonus dice a lap', { exact: true }).selectOption('3');
  await button(app, 'Add a rule').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Red <b>hot</b>');
  await dialog.getByLabel('For', { exact: true }).selectOption('The team called Red');
  await dialog.getByLabel('Amount').selectOption('0');
  await button(app, 'Save').click();
  await expect(dialog.getByRole('alert')).toContainText('from -6 to 6, and not 0');
  await dialog.getByLabel('Amount').selectOption('2');
  await app.shot('added-rule');
  await button(app, 'Save').click();
  await button(app, 'Add a reminder').click();
  await dialog.getByLabel('Name').fill('Salute');
  await expect(dialog.getByLabel('Rule', { exact: true })).toHaveValue('');
  await dialog.getByLabel('Rule', { exact: true }).fill('Hail the emperor before you steer.');
  await dialog.getByLabel('Phase').selectOption('Steer');
  await button(app, 'Save').click();
  await expect(region(app, 'What these rules change')).toContainText(
    'Jockey test for the team called Red: +2 to the roll.',
  );
  await app.shot('house-rules');

  await button(app, 'Compare with the original').click();
  await expect(region(app, 'Verdict')).toContainText('4,000 games', { timeout: 60_000 });
  await expect(region(app, 'Verdict')).toContainText(/Wins for Red rise .* more than noise/);
  await app.shot('comparison');

  await page.getByRole('spinbutton', { name: 'Games each' }).fill('1000000');
  await button(app, 'Run').click();
  await expect(region(app, 'Verdict')).toContainText('So far');
  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await expect(page.getByRole('alert')).toContainText('goes on meanwhile');
  await page.goBack();
  await expect(region(app, 'Verdict')).toContainText('So far');
  await page.getByRole('button', { name: 'Cancel', exact: true }).click();
  await expect(region(app, 'Verdict')).toContainText('cancelled');
  await app.shot('playtest-cancelled');
  await button(app, 'Show those').click();
  await expect(region(app, 'Verdict')).toContainText('4,000 games');

  await page.getByRole('spinbutton', { name: 'Games each' }).fill('500');
  await button(app, 'Run').focus();
  await button(app, 'Run').evaluate((run) => (run.click(), (location.hash = '/library')));
  await button(app, 'See the results').click();
  await expect(region(app, 'Verdict')).toContainText('1,000 games');
  await button(app, 'A typical win for Blue').click();
  await expect(button(app, 'Leave the replay')).toBeVisible();
  expect((await app.storedMatch()).outcome.winner).toBe('blue');

  await app.go('/new/race');
  await page.getByLabel('Rules', { exact: true }).selectOption('Chariots');
  await page.getByLabel('House rules').selectOption('Chariots house rules');
  await button(app, 'To the gates').click();
  await app.settled();
  await expect(page.getByRole('list', { name: 'House rules to remember' })).toContainText('Hail the emperor');
  const marked = page.getByRole('button', { name: /Red <b>hot<\/b>/ });
  while (!(await marked.first().isVisible())) await app.move(() => pressAChoice(app));
  await marked.first().click();
  await expect(page.getByText('Red <b>hot</b>: +2')).toBeVisible();
  await app.shot('house-race');
  await button(app, 'In the rulebook').click();
  await expect(dialog.getByText(/Each has 3 for every lap/)).toBeAttached();
  await expect(dialog.getByRole('heading', { name: 'Jockeying' })).toBeInViewport();
  await app.shot('house-rulebook');
});

test('the odds lab gives exact fractions, points at a fault, and rolls @long', async ({ app }) => {
  const { page } = app;
  await app.go('/odds');
  await page.getByRole('radio', { name: 'At least' }).check();
  await expect(page.getByRole('row', { name: /^3d6/ })).toContainText(/10\.50.*1\/2.*12\.5 points/);
  await page.getByLabel('Dice', { exact: true }).last().fill('2d6+*3');
  await expect(page.getByRole('alert').locator('mark')).toHaveText('*');
  await page.getByLabel('Dice', { exact: true }).first().fill('');
  await page.getByLabel('Dice', { exact: true }).last().fill('a 100% chance');
  await expect(page.getByRole('radio', { name: 'At least' })).toBeChecked();
  await button(app, /^Roll$/)
    .last()
    .click();
  await expect(page.getByRole('status').filter({ hasText: 'Yes' })).toBeVisible();
  await page.getByLabel('Add a game’s test').selectOption('chariots.control');
  await expect(page.getByText('1/24')).toBeVisible();
  await page.getByRole('radio', { name: 'Unit against unit' }).check();
  await expect(region(app, 'Unit against unit').getByRole('row')).toHaveCount(9);
});
