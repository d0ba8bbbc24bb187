import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NO_EDITS } from '@shared/report/edits';
import { sandfileOf, storeSandfile } from '@main/services/exchange';
import { write } from '@main/store/database';
import { campsOf } from '@shared/campaign/club/fixture';
import { scaledArmies } from '@shared/campaign/next-battle/scaling';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { listOfCamp } from '@shared/general/campaign-link';
import { groundOfTable } from '@shared/general/zoning';
import { LISTS, setupOf } from '../support/general';
import { commandLine, library, scratchFolder } from '../support/library';

/** A battle in a library, with the means to act in it at whatever revision it has. */
async function begun(home = library(), given = {}) {
  const { item } = await home.ask('general.create', {
    seed: 'one',
    setup: setupOf({ character: 'cunning' }),
    ...given,
  });
  const open = () => home.ask('general.open', item);
  const send = async (name, input) => home.ask(name, { ...(await open()).item, ...input });
  return { ...home, item, open, send, act: (action) => send('general.act', { action }) };
}

describe('in the library', () => {
  test('each action is stored at once, can be undone, and is refused if stale', async () => {
    const { file, ask, item, open, send, act } = await begun();
    const start = await open();
    await act({ type: 'next' });
    const marked = await act({ type: 'mark', unit: 'mine-1', lost: 5, zone: 'B2' });
    expect(await library(file).ask('general.open', item)).toEqual(marked);
    await expect(ask('general.act', { ...item, action: { type: 'next' } })).rejects.toThrow(
      'has changed since',
    );
    await expect(act({ type: 'mark', unit: 'mine-1', lost: 20 })).rejects.toThrow(
      'cannot lose 20, with only 19 left',
    );
    await send('general.undo');
    expect(await send('general.undo')).toMatchObject({ view: start.view, canUndo: false });
    await expect(send('general.undo')).rejects.toThrow('nothing to take back');
  });

  test('no answer has his secrets until the battle is over', async () => {
    const { ask, item, act } = await begun(library(), { seed: 'hush-hush' });
    const answers = async () =>
      JSON.stringify([
        await ask('general.open', item),
        await ask('report.open', item),
        await ask('report.text', item),
      ]);
    await act({ type: 'next' });
    expect(await answers()).not.toMatch(
      /hush-hush|"hides"|"role"|"plan"|"arrivals"|"officers"|dummy|His plan/,
    );
    expect((await act({ type: 'end', winner: 'mine' })).item).toMatchObject({
      finished: true,
      summary: expect.stringContaining('Won against'),
    });
    expect(await answers()).toMatch(/His plan.*was a dummy/);
    await expect(act({ type: 'next' })).rejects.toThrow('This battle is over');
  });

  test('the report has the turns, the losses and each turn’s notes', async () => {
    const { ask, item, act } = await begun();
    const { view } = await act({ type: 'next' });
    await act({ type: 'mark', unit: 'mine-1', lost: 5 });
    await ask('story.write', { item: item.id, part: 'turn-1', date: null, notes: 'The cat sat on the wood' });
    await act({ type: 'next' });
    await ask('report.save', { id: item.id, edits: { ...NO_EDITS, appendix: true } });
    const { html } = await ask('report.text', item);
    expect(html).toMatch(
      /Turn 1.*I lost 5 from my 42nd Foot.*The cat sat on the wood.*Turn 2.*All his orders/s,
    );
    expect(html).toContain(view.orders[0].words.slice(1));
    expect((await ask('library.words', {}))[item.id]).toMatch(/cat sat.*Scots Greys/s);
  });

  test('a copy and a shared file go on as the original does, and a spoiled file is refused', async () => {
    const { db, ask, item, act } = await begun();
    await act({ type: 'next' });
    const [copy, sandfile, other] = [
      await ask('library.duplicate', item),
      sandfileOf(db, item.id),
      library(),
    ];
    const store = (file) =>
      write(other.db, () => storeSandfile(other.db, JSON.parse(JSON.stringify(file))).item);
    const { view } = await act({ type: 'next' });
    expect((await ask('general.act', { ...copy, action: { type: 'next' } })).view).toEqual(view);
    expect((await other.ask('general.act', { ...store(sandfile), action: { type: 'next' } })).view).toEqual(
      view,
    );
    sandfile.item.content.setup.enemy.push({ name: 'Stowaways', kind: 'foot', strength: 1 });
    expect(() => store(sandfile)).toThrow('it names a unit that it lacks');
    db.prepare('DELETE FROM general_entries WHERE general_id = ? AND position = 0').run(copy.id);
    expect((await ask('library.check', {})).problems).toEqual([
      expect.stringContaining('must begin with one deployment'),
    ]);
  });

  test('changed surprises are kept for later battles, and change no other', async () => {
    const first = await begun();
    const second = await begun(first);
    const surprises = { rate: 'often', approach: ['Bees.'], fight: [], always: [] };
    await first.ask('general.changeSurprises', { id: second.item.id, surprises });
    expect(await first.ask('general.surprises', {})).toEqual(surprises);
    expect((await second.open()).view.surpriseTables).toEqual(surprises);
    expect((await first.open()).view.surpriseTables.rate).toBe('sometimes');
  });
});

describe('for a campaign', () => {
  async function fought(template) {
    const home = library();
    const { item, campaign, front } = await home.ask('campaign.create', { template, seed: 'war' });
    const camps =
      front?.battle.camps ??
      campsOf(BUILT_IN_GAMES, campaign, { camps: campaign.sides.map(({ id }) => [id]), absent: [] });
    const [mine, enemy] = camps.map((camp) => listOfCamp(campaign, camp));
    const link = {
      campaign: item.id,
      battle: front?.battle.number ?? null,
      mine: camps[0].sides[0],
      enemy: camps[1].sides[0],
    };
    const battle = await begun(home, { setup: { ...setupOf(), mine, enemy }, link });
    await battle.act({ type: 'next' });
    await battle.act({ type: 'mark', unit: 'mine-1', lost: 2 });
    await battle.act({ type: 'mark', unit: 'mine-2', gone: 'fled' });
    return { ...battle, link, mine, war: () => home.ask('campaign.open', item) };
  }

  test.each(['sea-peoples', 'open'])('%s gets the result and the notes, once', async (template) => {
    const { ask, item, act, send, link, mine, war } = await fought(template);
    expect(await ask('general.waiting', { id: link.campaign })).toMatchObject({ id: item.id });
    await expect(send('general.handIn')).rejects.toThrow('is not over yet');
    await act({ type: 'end', winner: 'enemy' });
    await ask('story.write', { item: item.id, part: 'turn-1', date: null, notes: 'A near thing.' });
    expect(await send('general.handIn')).toMatchObject({ canUndo: false, campaign: { hasResult: true } });
    const { campaign, stories } = await war();
    const { winner, turns, casualties } = campaign.battles[0].result.outcome;
    expect([winner, turns, stories['battle-1'].notes]).toEqual([link.enemy, 1, 'A near thing.']);
    expect(casualties.filter(({ lost, broke }) => lost + broke > 0)).toMatchObject([
      // The unit that fled has broken nobody.
      { rosterId: mine[0].member.id, lost: 2, broke: 0 },
    ]);
    expect(await ask('general.waiting', { id: link.campaign })).toBeNull();
    await expect(send('general.handIn')).rejects.toThrow('has this result already');
    await expect(send('general.undo')).rejects.toThrow('Correct it there');
    await ask('campaign.callOff', (await war()).item);
    await send('general.undo');
    await act({ type: 'end', winner: null });
    await send('general.handIn');
    expect((await war()).campaign.battles).toMatchObject([{ result: { outcome: { winner: null } } }]);
  });

  test('armies that were scaled to his figures send their losses back to the units behind them', async () => {
    const home = library();
    const { item, campaign, front } = await home.ask('campaign.create', { template: 'sea-peoples' });
    const { camps } = front.battle;
    const scaled = scaledArmies(campaign, camps, { units: 1, figures: 4 });
    const [mine, enemy] = camps.map((camp, at) => listOfCamp(campaign, camp, scaled[at]));
    const link = { campaign: item.id, battle: 1, mine: camps[0].sides[0], enemy: camps[1].sides[0] };
    const { act, send } = await begun(home, { setup: { ...setupOf(), mine, enemy }, link });
    await act({ type: 'mark', unit: 'mine-1', lost: mine[0].strength });
    await act({ type: 'end', winner: 'enemy' });
    await send('general.handIn');
    const { casualties } = (await home.ask('campaign.open', item)).campaign.battles[0].result.outcome;
    const fallen = casualties.filter(({ lost }) => lost > 0);
    expect(fallen.map(({ rosterId }) => rosterId)).toEqual(camps[0].units);
    expect(fallen.every(({ lost, fielded }) => lost === fielded)).toBe(true);
  });

  test('the ground becomes zones, as they lie from where he sits', () => {
    const patch = (kind, x, y, size) => ({
      kind,
      outline: [
        { x, y },
        { x: x + size, y },
        { x: x + size, y: y + size },
        { x, y: y + size },
      ],
    });
    const terrain = [patch('wood', 2, 2, 10), patch('building', 60, 40, 4), patch('rough', 30, 20, 2)];
    const table = { width: 72, depth: 48, terrain };
    const zones = ['open', 'open', 'village', 'open', 'open', 'open', 'wood', 'open', 'open'];
    expect(groundOfTable(table, 'south', 3, 3).terrain).toEqual(zones);
    expect(groundOfTable(table, 'north', 3, 3).terrain).toEqual(zones.toReversed());
  });

  test('a battle that was declined does not give its result to the next, which has its number', async () => {
    const home = library();
    const commanders = { dragonbane: 'human', liche: 'human' };
    let war = await home.ask('campaign.create', { template: 'dead-march', seed: 'war', commanders });
    war = await home.ask('campaign.umpire', { ...war.item, rulings: [{ type: 'fog', on: false }] });
    const meetAtTheHill = async () => {
      for (const hero of ['baron-uther-dragonbane', 'the-liche']) {
        const { side, force } = war.campaign.heroes.find(({ id }) => id === hero);
        const commands = [{ type: 'order', force, order: { kind: 'march', to: 'madison-hill' } }];
        if (war.campaign.course.turn === 1 || side === 'liche')
          war = await home.ask('campaign.command', { ...war.item, side, commands });
      }
      for (const side of Object.keys(commanders))
        war = await home.ask('campaign.endTurn', { ...war.item, side });
      return war.front.battle;
    };
    const { camps, number } = await meetAtTheHill();
    const [mine, enemy] = camps.map((camp) => listOfCamp(war.campaign, camp));
    const link = { campaign: war.item.id, battle: number, mine: camps[0].sides[0], enemy: camps[1].sides[0] };
    const { act, send } = await begun(home, { setup: { ...setupOf(), mine, enemy }, link });
    await act({ type: 'end', winner: 'mine' });
    war = await home.ask('campaign.respond', { ...war.item, side: 'liche', response: 'withdraw' });
    expect((await meetAtTheHill()).number).toBe(number);
    expect(await home.ask('general.waiting', war.item)).toBeNull();
    await expect(send('general.handIn')).rejects.toThrow('has moved on');
  });

  test('one that has moved on refuses the result, and one that is gone leaves the battle whole', async () => {
    const { ask, act, send, open, war } = await fought('sea-peoples');
    await act({ type: 'end', winner: 'mine' });
    const { item } = await ask('campaign.reportBattle', { ...(await war()).item, report: { winner: null } });
    await ask('campaign.applyAftermath', { ...item, battle: 1 });
    await expect(send('general.handIn')).rejects.toThrow('has moved on');
    await ask('library.delete', item);
    expect((await open()).campaign).toBeNull();
    await ask('bin.empty', {});
    expect((await open()).view.ending).toEqual({ winner: 'mine' });
  });
});

describe('on the command line', () => {
  function lists(texts = LISTS.musket) {
    const folder = scratchFolder();
    const [enemy, mine] = texts.map((text, at) => {
      writeFileSync(join(folder, `${at}.txt`), text);
      return join(folder, `${at}.txt`);
    });
    const file = join(folder, 'library.sandtable');
    const run = commandLine(file);
    return {
      folder,
      file,
      run,
      general: (...args) => run('general', ...args, '--json'),
      files: ['--enemy', enemy, '--mine', mine],
    };
  }

  test('a battle from its deployment to its report', async () => {
    const { folder, run, general, files } = lists();
    const { deployment } = (await general('new', 'Ligny', ...files, '--seed', '7')).json;
    expect((await general('new', 'Again', ...files, '--seed', '7')).json.deployment).toEqual(deployment);
    expect(deployment).toContainEqual({
      unit: null,
      zone: expect.stringMatching(/^[A-C]3$/),
      blind: 'Blind 1',
    });
    const { unit } = deployment[0];
    const { turn, orders, surprises } = (await general('next', 'ligny')).json;
    expect([turn, surprises]).toEqual([1, expect.any(Array)]);
    expect(orders.map((order) => order.unit)).toEqual(deployment.map((placed) => placed.unit));
    expect(orders[0]).toEqual({
      unit,
      order: expect.any(String),
      words: expect.stringMatching(`^${unit}: .+\\.$`),
    });

    const { units } = (await general('mark', 'Ligny', 'scots greys', '--lost', '3', '--zone', 'centre')).json;
    expect(units.find((it) => it.unit === 'Scots Greys')).toMatchObject({
      side: 'mine',
      strength: 9,
      zone: 'B2',
    });
    expect(units.filter(({ side, zone }) => side === 'enemy' && zone === null).length).toBeGreaterThan(0);
    expect((await general('unit', 'Ligny', unit, '--when', 'charged')).json.words).toContain(`${unit}: `);
    expect((await general('ask', 'Ligny', 'Is it raining', '--chance', '99')).json.words).toMatch(
      /^Is it raining\? Yes/,
    );
    expect((await general('reveal', 'Ligny')).json).toEqual({
      plan: expect.any(String),
      words: expect.stringContaining('Blind 1'),
    });
    expect((await general('end', 'Ligny', 'draw')).json.ending).toEqual({ winner: null });
    await general('report', 'Ligny', '--out', join(folder, 'ligny.md'));
    expect(readFileSync(join(folder, 'ligny.md'), 'utf8')).toContain('## His plan');
    expect((await general('undo', 'Ligny')).json.ending).toBeNull();
    expect((await run('check', '--json')).json.ok).toBe(true);
  });

  test('bad input is refused with its cause, and changes nothing', async () => {
    const { file, general, files } = lists(['9 Spearmen\n9 Archers', '9 Spearmen\n9 Knights']);
    expect(await general('new', 'Hill', ...files, '--zones', '9x9')).toMatchObject({
      code: 1,
      err: expect.stringContaining('2x2 to 5x5'),
    });
    expect((await general('new', 'Hill', ...files.with(1, 'nowhere.txt'))).code).toBe(1);
    expect(existsSync(file)).toBe(false);
    await general('new', 'Hill', ...files);
    const before = (await general('show', 'Hill')).json;
    for (const [args, cause] of [
      [['new', 'Hill', ...files], 'already a general called'],
      [['next', 'Dale'], 'no general called "Dale"'],
      [['mark', 'Hill', 'Ogres', '--lost', '1'], 'no unit called "Ogres"'],
      [['mark', 'Hill', 'Knights', '--lost', 'two'], '--lost must be a whole number'],
      [['mark', 'Hill', 'Knights', '--lost', '1', '--zone', 'Z9'], 'no zone "Z9"'],
    ])
      expect(await general(...args)).toMatchObject({ code: 1, out: '', err: expect.stringContaining(cause) });
    expect((await general('show', 'Hill')).json).toEqual(before);
    expect((await general('mark', 'Hill', 'Spearmen', '--lost', '1')).err).toContain('--side mine');
    const { units } = (await general('mark', 'Hill', 'Spearmen', '--lost', '2', '--side', 'mine')).json;
    expect(units.map(({ strength }) => strength)).toEqual([8, 9, 7, 9]);
  });
});
