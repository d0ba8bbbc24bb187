export const button = (app, name) => app.page.getByRole('button', { name });
export const resultCard = (app) => app.page.getByRole('region', { name: 'Result' });
export const diceTray = (app) => app.page.getByRole('region', { name: 'Real dice' });

/** Clicks the first square that the track offers. */
export async function clickASquare(app) {
  const track = app.page.getByRole('img', { name: 'The track' });
  const [{ x, y }] = JSON.parse(await track.getAttribute('data-squares'));
  await track.click({ position: { x, y } });
}

/** Presses the key that is printed on the first choice. */
export async function pressAChoice(app) {
  const cap = await app.page
    .getByRole('region', { name: 'Your choice' })
    .locator('kbd')
    .first()
    .textContent();
  await app.page.keyboard.press({ '↑': 'ArrowUp', '↓': 'ArrowDown' }[cap] ?? cap.toLowerCase());
}

export async function raceToTheEnd(app, choose) {
  await app.settled();
  while (!(await resultCard(app).isVisible())) await app.move(() => choose(app));
}
