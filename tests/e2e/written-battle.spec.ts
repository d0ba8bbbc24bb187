import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileText } from '@shared/engine/compile';
import { attack, exampleText, gameText } from '../support/written';
import { expect, test } from './app';
import { Table } from './table';

/** A battle between two people at one screen, so that nothing moves but by the test's hand. */
async function opened(app, text, places) {
  const file = join(app.folder, 'game.yaml');
  writeFileSync(file, text);
  const { id } = app.commandLine('game', 'import', file);
  const rules = compileText(text, id);
  const { setup } = rules.scenarios[0];
  const armies = setup.armies.map((army) => ({
    ...army,
    units: army.units.flatMap((unit) => (places[unit.name] ? [{ ...unit, at: places[unit.name] }] : [])),
  }));
  const seats = { south: { player: 'human' }, north: { player: 'human' } };
  const table = await Table.open(app, rules, `${id}-mirror`, {
    setup: { ...setup, table: { ...setup.table, terrain: [] }, armies },
    seats,
  });
  await table.choose(/Begin the battle/);
  await table.choose(/Begin the battle/);
  return table;
}

const at = (x, y, facing) => ({ x, y, facing });
const ownAndEnemy = ({ playing }) => (playing === 'south' ? ['South', 'North'] : ['North', 'South']);

test('on squares, the cup is in sight, and a unit moves and fires by pointing and clicking', async ({
  app,
}) => {
  const places = {
    'South Rifles 1': at(16.5, 19.5, 0),
    'South Tank 1': at(1.5, 22.5, 0),
    'North Rifles 1': at(16.5, 7.5, 180),
    'North Tank 1': at(34.5, 1.5, 180),
  };
  const table = await opened(app, exampleText('hedgerows'), places);
  const [own, enemy] = ownAndEnemy(await table.state());
  await expect(app.page.getByRole('region', { name: 'Who acts' })).toContainText('1 stop');
  const [rifles, target] = [await table.unit(`${own} Rifles 1`), await table.unit(`${enemy} Rifles 1`)];

  await table.click(rifles);
  await app.page.mouse.move(...(await table.pixels(target)));
  await expect(table.tip).toContainText('From there: fire');
  await app.move(() => table.click({ x: rifles.x, y: rifles.y + Math.sign(target.y - rifles.y) * 3 }));
  await app.page.mouse.move(...(await table.pixels(target)));
  await expect(table.tip).toContainText(/2 lost and pinned 25%.*No effect 25%.*On the move\./);
  await app.shot('written-odds');
  // Straight after a click that gave an order, another is taken for the second half of a double click.
  await expect(async () => {
    await table.click(target);
    expect(await table.events('actionTaken')).toHaveLength(1);
  }).toPass();

  const line = app.page.getByRole('button', { name: /fire against .*\(on the move\)/ });
  await line.click();
  await expect(app.page.getByText('on the move: −1 die')).toBeVisible();
  await expect(app.page.getByText(/An attack on an enemy that is in sight/)).toBeVisible();
  await app.page.getByRole('button', { name: 'In the rulebook' }).click();
  await expect(app.page.getByText(/Roll as many d6 as the unit’s fire/)).toBeVisible();
});

test('on hexes, a whole turn is played by the keys, and a move is taken back @long', async ({ app }) => {
  const places = { 'South Guard': at(19.5, 17.32, 0), 'North Guard': at(19.5, 6.93, 180) };
  const table = await opened(app, exampleText('river-line').replaceAll('move: 2', 'move: 3'), places);
  const [own, enemy] = ownAndEnemy(await table.state());
  const { keyboard } = app.page;
  await keyboard.press('n');
  for (let step = 0; step < 3; step++) await keyboard.press(own === 'South' ? 'ArrowUp' : 'ArrowDown');
  await expect(table.tip).toContainText('March 3 hexes');
  await table.press('Enter');
  await table.press('Control+z');
  expect(await table.events('unitRepositioned')).toEqual([]);

  for (const key of ['n', 'm']) await keyboard.press(key);
  await table.press('Enter');
  for (const key of ['n', 't']) await keyboard.press(key);
  await expect(table.tip).toContainText(`Assault against ${enemy} Guard`);
  await table.press('Enter');
  expect(await table.events('actionTaken')).toMatchObject([{ action: 'assault' }]);
});

test('on open ground, a line moves by one drag, and a fight waits for real dice', async ({ app }) => {
  const line = (side, y, facing) =>
    Object.fromEntries([1, 2].map((number) => [`${side} Spears ${number}`, at(13 + 3 * number, y, facing)]));
  const table = await opened(app, exampleText('spearpoint'), {
    ...line('South', 15, 0),
    ...line('North', 9.2, 180),
  });
  const [own, enemy] = ownAndEnemy(await table.state());
  const spears = await table.unit(`${own} Spears 1`);
  await table.button(/Whole line/).click();
  await table.pull(spears, { x: spears.x, y: spears.y + (own === 'South' ? -4.4 : 4.4) });
  await expect(table.tip).toContainText('2 units: move 4"');
  await table.drop();

  const { item } = await app.storedMatch();
  await app.ask('match.seat', { ...item, seats: { south: { realDice: true }, north: { realDice: true } } });
  await app.go('/');
  await app.go(`/match/${item.id}`);
  await table.ready();
  await table.click(await table.unit(`${own} Spears 1`));
  await app.move(async () => table.click(await table.unit(`${enemy} Spears 1`)));
  await table.press('6');
  await table.press('1');
  expect((await table.unit(`${enemy} Spears 1`)).status).toBe('lost');
});

test('a card is played, troops ride and charge, and the enemy reacts and chooses his result @long', async ({
  app,
}) => {
  const text = gameText({
    troops: {
      Foot: { strength: 4, move: 2, figure: 'infantryman', tags: ['foot'] },
      Cart: { strength: 2, move: 3, figure: 'chariot', seats: 1 },
    },
    armies: { Host: { Foot: 2, Cart: 1 } },
    cards: {
      hand: 2,
      pack: {
        Advance: { about: 'Three units act.', units: 3 },
        Probe: { units: 2 },
        Rush: { units: 4 },
        Hold: { units: 2 },
      },
    },
    turn: { order: { kind: 'points', roll: { dice: 0, plus: 'card.units' } } },
    actions: {
      march: { kind: 'move', distance: 'unit.move', ends: 'clear' },
      charge: {
        kind: 'move',
        distance: 3,
        ends: 'in contact',
        then: 'fight',
        attempt: { roll: { sides: 20, plus: 1 }, passes: 'roll >= distance' },
      },
      fight: attack([{ target: { chooses: { stand: { loses: 1 }, 'give ground': { retreats: 1 } } } }], {
        automatic: true,
        rolls: {},
      }),
      volley: attack([{ when: 'die >= 4', target: { loses: 1 } }], { range: 3, automatic: true }),
      board: { kind: 'board', when: 'target.carrying < target.seats' },
      unload: { kind: 'unload' },
    },
    reactions: { 'closing fire': { to: 'charge', use: 'volley' } },
  });
  const places = (side, front, back, facing) => ({
    [`${side} Foot 1`]: at(10.5, front, facing),
    [`${side} Foot 2`]: at(16.5, back, facing),
    [`${side} Cart`]: at(19.5, back, facing),
  });
  const table = await opened(app, text, {
    ...places('South', 16.5, 22.5, 0),
    ...places('North', 7.5, 1.5, 180),
  });
  const [own, enemy] = ownAndEnemy(await table.state());
  await app.shot('written-card');
  await table.press('f');
  await expect(app.page.getByRole('region', { name: 'Who acts' })).toContainText(
    (await table.state()).played[0].card,
  );

  await table.click(await table.unit(`${own} Foot 2`));
  await table.press('b');
  expect((await table.unit(`${own} Foot 2`)).status).toBe('attached');

  const { item } = await app.storedMatch();
  await app.ask('match.seat', { ...item, seats: { [own.toLowerCase()]: { realDice: true } } });
  await app.go('/');
  await app.go(`/match/${item.id}`);
  await table.ready();
  const target = await table.unit(`${enemy} Foot 1`);
  await table.click(await table.unit(`${own} Foot 1`));
  await app.page.mouse.move(...(await table.pixels(target)));
  await expect(table.tip).toContainText(/Charge 2 squares.*succeeds 100%/);
  await app.shot('written-charge');
  await app.move(() => table.click(target));
  await app.page.keyboard.press('1');
  await table.press('2');
  await expect(table.button(/closing fire/)).toContainText('1 lost 50%');
  expect((await table.events('attemptMade'))[0].rolls[0].faces).toEqual([12]);
  await app.shot('written-reaction');
  await table.choose(/Do not react/);
  await app.shot('written-choice');
  await table.choose(/Stand/);
  expect((await table.unit(`${enemy} Foot 1`)).strength).toBe(3);
});

test('where a unit has to roll to act, the first click on its reach makes that roll', async ({ app }) => {
  const text = gameText({ turn: { order: { kind: 'test', roll: { dice: 2 }, passes: 'roll >= 2' } } });
  const table = await opened(app, text, {
    'South Horse': at(10.5, 16.5, 0),
    'North Horse': at(10.5, 7.5, 180),
  });
  const [own] = ownAndEnemy(await table.state());
  const horse = await table.unit(`${own} Horse`);
  const place = { x: 16.5, y: horse.y };
  await table.click(horse);
  await app.page.mouse.move(...(await table.pixels(place)));
  await expect(table.tip).toContainText(/Go 2 squares.*A click activates the unit \(100%\)/);
  await app.move(() => table.click(place));
  expect(await table.events('activationRolled')).toMatchObject([{ passed: true }]);
  await expect(async () => {
    await table.click(place);
    expect(await table.unit(`${own} Horse`)).toMatchObject(place);
  }).toPass();
});
