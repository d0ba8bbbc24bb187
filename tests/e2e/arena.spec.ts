import { expect, test } from './app';

const choices = (page) => page.getByRole('region', { name: 'Your choice' });
const result = (page) => page.getByRole('region', { name: 'Result' });

async function toTheArena(app) {
  await app.hurry();
  await app.more('Arena');
  return app.page;
}

/** Takes the first of these that is on offer, until the match is over. */
async function fightOn(app, ...wanted) {
  const { page } = app;
  while (!(await result(page).isVisible())) {
    const labels = await choices(page).getByRole('button').allTextContents();
    const at = wanted
      .map((pattern) => labels.findIndex((label) => pattern.test(label)))
      .find((index) => index >= 0);
    await app.move(() =>
      choices(page)
        .getByRole('button')
        .nth(at ?? 0)
        .click(),
    );
  }
}

test('a bout is fought to its end with a fighter from the editor', async ({ app }) => {
  const page = await toTheArena(app);
  await page.getByRole('button', { name: 'Edit Nocan' }).click();
  await page.getByLabel('Type', { exact: true }).selectOption('retiarius');
  await page.getByLabel('Name').fill('Minnow');
  await page.getByRole('button', { name: 'Keep among your own' }).click();
  await expect(page.getByRole('region', { name: 'Your own' })).toContainText('Minnow');
  await page.getByRole('button', { name: 'Use him' }).click();
  await page.getByRole('button', { name: 'Begin the bout' }).click();
  await app.settled();

  await app.move(() => page.getByRole('button', { name: 'On the sand: Move to C3' }).click());
  await app.move(() => page.getByRole('button', { name: 'Undo' }).click());
  await page.getByRole('button', { name: 'Umpire' }).click();
  const axel = page.getByRole('group', { name: 'Axel' });
  await axel.getByLabel('Square').selectOption({ label: 'B3' });
  await axel.getByLabel('Wounds').fill('2');
  await app.move(() => page.getByRole('button', { name: 'Make it so' }).click());

  await choices(page)
    .getByRole('button', { name: /^Maneuver/ })
    .hover();
  await expect(page.getByRole('tooltip')).toContainText(/Axel is finished\s*38%/);
  await app.shot('bout');
  await fightOn(app, /Maneuver/, /Close with/, /Wait/);
  await expect(result(page)).toContainText(/(Minnow|Axel) wins/);
  await app.shot('bout-result');
});

test('a duel with cards is fought by cheating from the hand @long', async ({ app }) => {
  const page = await toTheArena(app);
  await page.getByText('Rapier and dagger').click();
  await page.getByRole('radio', { name: 'With the fate deck' }).check();
  for (const name of ['Tybalt', 'Mercutio'])
    await page.getByLabel(`Wounds that ${name} starts with`).selectOption('2');
  await page.getByRole('button', { name: 'Begin the duel' }).click();
  await app.settled();
  const hand = page.getByRole('group', { name: 'Tybalt’s hand' }).getByRole('button');
  await expect(hand).toHaveCount(3);
  await expect(
    page.getByRole('group', { name: 'Mercutio’s hand' }).getByLabel('A card face down', { exact: true }),
  ).toHaveCount(3);

  while (!(await hand.first().isEnabled()))
    await app.move(() => choices(page).getByRole('button').first().click());
  await app.shot('duel');
  await app.move(() => hand.first().click());
  await expect(page.getByText(/Tybalt cheats with the/).first()).toBeVisible();
  await fightOn(app, /Thrust/, /stand/, /at long/);
  expect((await app.storedMatch()).outcome.stats.mended).toBeGreaterThan(0);
});

test('a knockout goes to its champion, typed in, on screen and by the computer @long', async ({ app }) => {
  const page = await toTheArena(app);
  await page.getByRole('link', { name: 'A season of games' }).click();
  for (const name of ['Spiculus', 'Crescens', 'Verus', 'Astyanax'])
    await page.getByRole('button', { name: `Remove ${name}` }).click();
  await page.getByText('More rule options').click();
  await page.getByLabel('Wounds', { exact: true }).selectOption('1');
  await app.shot('new-games');
  await page.getByRole('button', { name: 'Make the draw' }).click();

  await page.getByRole('button', { name: 'Type in a result' }).click();
  await page.getByRole('dialog').getByRole('radio').first().check();
  await page.getByRole('dialog').getByRole('combobox').last().selectOption('dead');
  await app.shot('bout-typed');
  await page.getByRole('button', { name: 'Enter the result' }).click();
  await expect(page.getByRole('group', { name: 'Semi-final 1' }).getByLabel('died')).toBeVisible();

  await page.getByRole('button', { name: /Fight!|Watch the bout/ }).click();
  await app.settled();
  await fightOn(app, /Attack/, /Close with/, /Wait/);
  await page.getByRole('link', { name: 'Back to the season' }).click();
  await expect(page.getByRole('region', { name: 'Standings' })).toContainText('±');
  await app.shot('knockout');

  await page.getByRole('button', { name: 'Computer runs it' }).click();
  const champion = await page.getByRole('region', { name: 'Champion' }).getByRole('heading').textContent();
  await expect(page.getByRole('group', { name: 'Final', exact: true })).toContainText(
    new RegExp(`${champion}\\s*(won|walkover)`),
  );
  await app.shot('champion');
});
