import { expect, test } from './app';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('a deleted season comes back by Undo, from the bin, and out of a backup', async ({ app }) => {
  const { page } = app;
  await app.ask('season.create', { name: 'Spring' });
  await app.ask('backup.take');
  const listed = page.getByRole('link', { name: /^Spring/ });
  const remove = async () => {
    await app.go('/library');
    await button(page, 'More for Spring').click();
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await expect(listed).toBeHidden();
  };

  await remove();
  await button(page, 'Undo').click();
  await expect(listed).toBeVisible();

  await remove();
  await expect(button(page, 'Undo')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(listed).toBeVisible();

  await remove();
  await page.getByRole('link', { name: /^Bin/ }).click();
  await expect(page.getByRole('list', { name: 'Deleted' })).toContainText(/Spring.*Season\s*Deleted today/s);
  await button(page, 'Restore Spring').click();
  await button(page, 'Open').click();
  await expect(page.getByRole('heading', { name: 'Spring' })).toBeVisible();

  await remove();
  await app.go('/bin');
  await button(page, 'Delete Spring for good').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('The bin is empty')).toBeVisible();
  await app.go('/backups');
  await button(page, 'Recover one item…').click();
  await button(page, 'Recover Spring').click();
  await expect(page.getByRole('dialog')).toContainText('Added');
  expect(await app.ask('library.list')).toMatchObject([{ name: 'Spring' }]);
});

test('losses typed into a dialog outlast Esc, and go with Cancel', async ({ app }) => {
  const { page } = app;
  app.commandLine('campaign', 'new', 'sea-peoples', '--name', 'War', '--side', 'sea-peoples');
  await app.go(`/campaign/${(await app.ask('library.list'))[0].id}`);
  const dialog = page.getByRole('dialog');
  const lost = dialog.getByRole('spinbutton').first();
  const reopen = async (close) => {
    await close();
    await expect(dialog).toBeHidden();
    await page.getByRole('button', { name: /On a real table/ }).click();
  };
  const escape = () => page.keyboard.press('Escape');

  await reopen(escape);
  await lost.fill('3');
  await reopen(escape);
  await expect(lost).toHaveValue('3');
  await app.shot('draft');
  await button(dialog, 'Start afresh').click();
  await expect(lost).toHaveValue('0');
  await lost.fill('2');
  await reopen(() => button(dialog, 'Cancel').click());
  await expect(lost).toHaveValue('0');
});
