import { describe, expect, test } from 'vitest';
import { draftAftermath } from '@shared/campaign/aftermath/aftermath';
import { ruleSetOf } from '@shared/rules/registry';
import { seededDice } from '@shared/core/dice/dice';
import { loadMatch } from '@main/store/matches';
import { commandLine, library } from '../support/library';

const refusal = (code) => ({ refusal: { code } });

async function awaitingAftermath(ask) {
  const { item } = await ask('campaign.create', {});
  return ask('campaign.resolveBattle', { ...item, seed: 'troy' });
}

/** Begins the first battle, and gives one order in it. */
async function underWay({ db, ask }) {
  const { item } = await ask('campaign.create', {});
  const { matchId } = await ask('campaign.beginBattle', item);
  const action = ruleSetOf('ancients').drilled(loadMatch(db, matchId).state, 'sea-peoples', seededDice('x'));
  await ask('match.act', { ...(await ask('match.open', { id: matchId })).item, action });
  return { ...(await ask('campaign.open', item)), matchId };
}

describe('the services', () => {
  test('the draft outlasts a restart, and five presses apply it once', async () => {
    const { file, ask } = library();
    const waiting = await awaitingAftermath(ask);
    const again = library(file).ask;
    expect(await again('campaign.open', waiting.item)).toEqual(waiting);

    const presses = await Promise.all(
      [ask, again, ask, again, ask].map((press) =>
        press('campaign.applyAftermath', { ...waiting.item, battle: 1 }),
      ),
    );
    for (const press of presses) expect(press).toEqual(presses[0]);
    const { item, campaign } = presses[0];
    expect(item.revision).toBe(waiting.item.revision + 1);
    expect(campaign.battles[0].aftermath).toEqual(
      draftAftermath(waiting.campaign, waiting.campaign.battles[0]),
    );
    expect((await ask('library.check', {})).problems).toEqual([]);
  });

  test('an aftermath that fails at its last write leaves nothing behind', async () => {
    const { db, ask } = library();
    const waiting = await awaitingAftermath(ask);
    db.exec("CREATE TEMP TRIGGER cut BEFORE UPDATE ON items BEGIN SELECT RAISE(ABORT, 'power cut'); END");
    await expect(ask('campaign.applyAftermath', { ...waiting.item, battle: 1 })).rejects.toThrow();
    expect(await ask('campaign.open', waiting.item)).toEqual(waiting);
  });

  test('steps out of turn, and stale ones, are refused', async () => {
    const { ask } = library();
    const { item } = await ask('campaign.create', {});
    await expect(ask('campaign.applyAftermath', { ...item, battle: 1 })).rejects.toMatchObject(
      refusal('no-aftermath'),
    );
    const both = await Promise.allSettled([1, 2].map(() => ask('campaign.resolveBattle', item)));
    expect(both[1].reason).toMatchObject(refusal('stale'));
    await expect(ask('campaign.applyAftermath', { ...item, battle: 1 })).rejects.toMatchObject(
      refusal('stale'),
    );
    await expect(ask('campaign.beginBattle', both[0].value.item)).rejects.toMatchObject(
      refusal('aftermath-first'),
    );
    expect(await ask('campaign.forecast', { ...item, samples: 1 })).toBeNull();
  });

  test('a battle under way is resumed or finished, and can be taken back until its aftermath is in', async () => {
    const shelf = library();
    const { ask } = shelf;
    const { item, matchId } = await underWay(shelf);
    const open = () => ask('campaign.open', item);
    const undo = async () => ask('match.undo', (await ask('match.open', { id: matchId })).item);
    expect(await ask('campaign.beginBattle', item)).toEqual({ matchId });
    expect((await ask('campaign.forecast', { ...item, samples: 4 })).samples).toBe(4);
    const changed = ask('campaign.resolveBattle', { ...item, options: { breakAt: 1 } });
    await expect(changed).rejects.toMatchObject(refusal('under-way'));

    const fought = await ask('campaign.resolveBattle', item);
    expect(fought.campaign.battles).toMatchObject([{ matchId, result: { source: 'played' } }]);
    await undo();
    expect((await open()).campaign.battles[0].result).toBeNull();

    const applied = await ask('campaign.resolveBattle', { ...(await open()).item, apply: true });
    expect(applied.campaign.battles).toHaveLength(1);
    expect((await ask('library.check', {})).problems).toEqual([]);
  });

  test('once the aftermath is in, the battle is closed to undo', async () => {
    const shelf = library();
    const { item, matchId } = await underWay(shelf);
    const applied = await shelf.ask('campaign.resolveBattle', { ...item, apply: true });
    const match = await shelf.ask('match.open', { id: matchId });
    await expect(shelf.ask('match.undo', match.item)).rejects.toMatchObject(refusal('closed'));
    expect(await shelf.ask('match.open', { id: matchId })).toEqual(match);
    expect(await shelf.ask('campaign.open', item)).toEqual(applied);
  });

  test('a copy has its own matches and stories, and outlives the original', async () => {
    const { db, ask } = library();
    const first = await awaitingAftermath(ask);
    const applied = await ask('campaign.applyAftermath', { ...first.item, battle: 1 });
    const { item, campaign } = await ask('campaign.resolveBattle', applied.item);
    await ask('story.write', { item: item.id, part: 'battle-1', date: null, notes: 'Wet feet' });
    const copy = await ask('library.duplicate', item);
    await ask('library.delete', item);
    await ask('library.rename', { ...copy, name: 'Troy again' });
    await ask('library.archive', { ...copy, archived: true });

    const copied = (await ask('campaign.applyAftermath', { ...copy, battle: 2 })).campaign;
    expect(copied.name).toBe('Troy again');
    expect(copied.battles[1].aftermath).toEqual(draftAftermath(campaign, campaign.battles[1]));
    const { story } = await ask('match.open', { id: copied.battles[0].matchId });
    expect((await ask('story.get', story)).notes).toBe('Wet feet');
    expect((await ask('library.check', {})).problems).toEqual([]);

    await ask('library.delete', copy);
    for (const table of ['items', 'campaign_units', 'campaign_heroes', 'campaign_battles', 'campaign_ledger'])
      expect(db.prepare(`SELECT count(*) FROM ${table}`).pluck().get()).toBe(0);
  });

  test.each([
    ["UPDATE campaign_ledger SET amount = amount + 1 WHERE kind = 'lost'", /the ledger has \d+ lost for/],
    ['DELETE FROM campaign_ledger WHERE position = 0', /0 initial for Sherden Guard/],
    ['UPDATE campaign_units SET experience = 40', /the experience of/],
    ['UPDATE campaign_heroes SET experience = 40', /its heroes/],
    [
      "UPDATE campaign_battles SET result = json_set(result, '$.outcome.winner', 'x')",
      /differs from its replay/,
    ],
  ])('check finds %s', async (sql, problem) => {
    const { db, ask } = library();
    await ask('campaign.applyAftermath', { ...(await awaitingAftermath(ask)).item, battle: 1 });
    db.exec(sql);
    expect((await ask('library.check', {})).problems.join('\n')).toMatch(problem);
  });
});

describe('the command line', () => {
  test('a seed gives the same campaign in any library, run whole or in parts', async () => {
    const [one, other] = [commandLine(), commandLine()];
    const started = await one('campaign', 'new', 'sea-peoples', '--name', 'Troy', '--json');
    expect(started.json).toMatchObject({
      finished: false,
      winner: null,
      battles: [],
      heroes: [{ name: 'Mopsos', side: 'sea-peoples', status: 'fit' }],
    });
    const whole = (await one('campaign', 'run', 'Troy', '--seed', '7', '--json')).json;
    expect(whole).toMatchObject({ finished: true, winner: expect.stringMatching(/^(sea-peoples|trojans)$/) });
    expect(whole.battles).toHaveLength(5);
    for (const { side, initial, lost, returned, recruited, strength } of whole.units)
      expect([side, initial - lost + returned + recruited]).toEqual(['sea-peoples', strength]);
    expect((await one('campaign', 'show', 'troy', '--json')).json).toEqual(whole);
    expect((await one('check', '--json')).json).toEqual({ ok: true, problems: [] });
    const over = await one('campaign', 'run', 'Troy');
    expect([over.code, over.err]).toEqual([0, 'Troy has 0 battles left to fight.\n']);

    await other('play', 'circus');
    await other('campaign', 'new', 'sea-peoples', '--name', 'Troy');
    expect(
      (await other('campaign', 'run', 'Troy', '--seed', '7', '--battles', '2', '--json')).json.battles,
    ).toHaveLength(2);
    const parts = (await other('campaign', 'run', 'Troy', '--seed', '7', '--json')).json;
    expect(parts).toEqual({
      ...whole,
      battles: whole.battles.map((battle) => ({ ...battle, matchId: battle.matchId + 1 })),
    });
  });

  test('--set and --player reach the battle', async () => {
    const { file, db } = library();
    const run = commandLine(file);
    await run('campaign', 'new', 'sea-peoples', '--name', 'Troy', '--set', 'bowRange=20');
    const { json } = await run(
      'campaign',
      'run',
      'Troy',
      '--battles',
      '1',
      '--set',
      'turnLimit=2',
      '--player',
      'trojans=random',
      '--json',
    );
    const { state, record } = loadMatch(db, json.battles[0].matchId);
    expect([state.options.bowRange, state.turn, record.seats.trojans.player]).toEqual([20, 2, 'random']);
  });

  test.each([
    [['new', 'atlantis', '--name', 'A'], 'no campaign template "atlantis"'],
    [['new', 'sea-peoples', '--name', ' '], 'a name cannot be empty'],
    [['new', 'sea-peoples', '--name', 'the road to troy'], 'already a campaign'],
    [['new', 'sea-peoples', '--name', 'A', '--set', 'breakAt=9'], 'breakAt must be'],
    [['show', 'Ithaca'], 'no campaign called "Ithaca"'],
    [['run', 'The Road to Troy', '--battles', '0'], '--battles must be'],
    [['run', 'The Road to Troy', '--set', 'horse=wooden'], 'no option "horse"'],
    [['run', 'The Road to Troy', '--player', 'greeks=random'], 'no side "greeks"'],
    [['run', 'The Road to Troy', '--player', 'trojans=zeus'], 'no computer player "zeus"'],
  ])('%j is refused, and stores nothing', async (args, cause) => {
    const { file, ask } = library();
    const { item } = await awaitingAftermath(ask);
    const { code, err } = await commandLine(file)('campaign', ...args);
    expect([code, err]).toEqual([1, expect.stringContaining(cause)]);
    expect(await ask('library.list', {})).toEqual([item]);
  });
});
