import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, expect, test } from './app';
import { pasted, saveTo } from './sharing';

const PAGES = /\/Type \/Page\b/g;

function drop(page, name, bytes) {
  return page.evaluate(
    ([fileName, held]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(held)], fileName));
      document
        .querySelector('main')
        .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...bytes]],
  );
}

test('a race is written up, copied, saved, shared and opened again', async ({ app }) => {
  const { page } = app;
  const { item } = await app.ask('match.play', { scenario: 'circus', seed: '3' });
  await app.go(`/match/${item.id}`);
  await page.getByRole('link', { name: 'Report' }).waitFor();
  await app.shot('files-result');
  await page.getByRole('button', { name: 'Share' }).click();
  await app.shot('files-menu');
  await page.getByRole('menuitem', { name: 'Copy this view' }).click();
  await expect(page.getByText('The view is on the clipboard.')).toBeVisible();
  expect((await pasted(app)).picture).toBe('image/png');

  await page.getByRole('link', { name: 'Report' }).click();
  await page.getByLabel('Caption').first().fill('Four at the gates');
  await app.shot('files-composer');
  const dropButtons = page.getByRole('button', { name: 'Drop picture' });
  for (let left = await dropButtons.count(); left > 1; left--) await dropButtons.last().click();
  await page.getByRole('button', { name: 'Copy for a blog' }).click();
  await expect(page.getByText('The text and tables are on the clipboard.')).toBeVisible();
  expect((await pasted(app)).html).toMatch(/<h2[^>]*>The finish<\/h2>.*<table/s);
  await page.getByRole('button', { name: 'Copy picture' }).first().click();
  await expect(page.getByText('The picture is on the clipboard.')).toBeVisible();

  const html = await saveTo(app, 'race.html');
  await page.getByRole('button', { name: 'One web page' }).click();
  await expect(page.getByText(`Saved as ${html}`)).toBeVisible();
  expect(readFileSync(html, 'utf8').match(/<figcaption>[^<]*/g)).toEqual(['<figcaption>Four at the gates']);

  await app.go('/library');
  const whole = await saveTo(app, 'race.sandfile');
  await page.getByRole('button', { name: `More for ${item.name}` }).click();
  await page.getByRole('menuitem', { name: 'Save as a file to share' }).click();
  await expect(page.getByText(`Saved as ${whole}`)).toBeVisible();
  await drop(page, 'race.sandfile', readFileSync(whole));
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(item.summary);
  await app.shot('files-open');
  expect(await app.ask('library.list')).toHaveLength(1);
  await page.getByRole('button', { name: 'Add to my library' }).click();
  await expect(page).toHaveURL(new RegExp(`match/${item.id + 1}$`));
});

test('sheets are dropped and pasted, a list is revised, and pages are printed', async ({ app }) => {
  const { page } = app;
  await drop(page, 'league.csv', Buffer.from('Driver;May;June\nRed;1st;2\nBlue;2;1\n'));
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(
    'share the title, with 30 denarii',
  );

  await app.go('/new/roster');
  await page.getByText('Drop an army list here').waitFor();
  await app.shot('files-import');
  await page.evaluate(() =>
    navigator.clipboard.writeText('Unit\tModels\tPoints\nSpears\t14\t140\nBows\t5\t60\n'),
  );
  await pasted(app);
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('2 units, 19 models, 200 points');
  await page.getByRole('button', { name: 'Import', exact: true }).click();

  const cards = await saveTo(app, 'cards.pdf');
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('menuitem', { name: 'Print' }).click();
  await page.getByRole('radio', { name: 'Letter' }).check();
  await app.shot('files-print');
  await page.getByRole('button', { name: 'Save as PDF' }).click();
  await expect(page.getByText(`Saved as ${cards}`)).toBeVisible();
  expect(readFileSync(cards, 'latin1')).toContain('/MediaBox [0 0 612 792]');

  const { item } = await app.ask('campaign.create', { template: 'tabletop' });
  const units = [{ id: 'spears', name: 'Spears', strength: 10, points: 140 }];
  await app.ask('campaign.umpire', {
    ...item,
    rulings: [{ type: 'join', side: { name: 'Red', colour: '#aa0000', emblem: 'lion' }, units }],
  });
  await app.go(`/campaign/${item.id}`);
  await page.getByRole('tab', { name: 'Armies' }).click();
  await page.getByRole('button', { name: 'Revise from a roster' }).click();
  await expect(page.getByLabel('Spears: from 10 to 14 models at full strength.')).toBeChecked();
  await app.shot('files-revise');
  await page.getByRole('button', { name: 'Revise', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Bows' })).toBeVisible();

  // The longest rules, on the smaller paper, from the command line with no display.
  const out = join(app.folder, 'rules.pdf');
  const args = ['print', 'reference', 'madison-hill', '--paper', 'letter', '--out', out, '--db', app.library];
  const env = { ...process.env, DISPLAY: undefined };
  expect(
    spawnSync(process.execPath, [join(BUILD, 'main', 'cli.js'), ...args], { env, encoding: 'utf8' }).stderr,
  ).toBe('');
  expect(readFileSync(out, 'latin1').match(PAGES)).toHaveLength(1);
});
