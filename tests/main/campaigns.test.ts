import { describe, expect, test } from 'vitest';
import { servicesOf } from '@main/services';
import { loadCampaign } from '@main/store/campaigns';
import { loadRecord } from '@main/store/matches';
import { runJobHere } from '@main/workers/jobs';
import { strengthOf } from '@shared/campaign/record/books';
import { heroOf } from '@shared/campaign/record/campaign';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { templateOf } from '@shared/ready-campaigns';
import { asList } from '@shared/sandbox/roster';
import { BARON, DEAD, forceNamed, MEN, plainTroy } from '../support/campaigns';
import { commandLine, library } from '../support/library';

const books = ({ sides, units, heroes, forces, ledger, treasury }) => ({
  sides,
  units,
  heroes,
  forces,
  ledger,
  treasury,
});

/** A campaign in a library, with requests that follow its revision. */
async function started(plan = {}, lib = library()) {
  const war = { ...lib, open: await lib.ask('campaign.create', { seed: 'war', ...plan }) };
  war.send = async (name, input = {}) =>
    (war.open = await war.ask(`campaign.${name}`, { ...war.open.item, ...input }));
  war.stored = () => loadCampaign(war.db, war.open.item.id);
  return war;
}

/** The Dead March, with forces sent to Madison Hill. */
async function atMadisonHill(names = ['Baron', 'Liche’s'], rulings = () => []) {
  const war = await started({ template: 'dead-march', commanders: { [MEN]: 'human', [DEAD]: 'human' } });
  await war.send('umpire', { rulings: [{ type: 'fog', on: false }, ...rulings(war.stored())] });
  for (const { id, side } of names.map((name) => forceNamed(war.stored(), name)))
    await war.send('command', {
      side,
      commands: [{ type: 'order', force: id, order: { kind: 'march', to: 'madison-hill' } }],
    });
  for (const side of [MEN, DEAD]) await war.send('endTurn', { side });
  return war;
}

const BLOODY = {
  winner: MEN,
  units: [{ unit: 'knights', lost: 6 }],
  heroes: [{ hero: BARON, fate: 'wounded' }],
};

describe('an aftermath goes in exactly once', () => {
  test('however often Apply is pressed', async () => {
    const [once, often] = [await atMadisonHill(), await atMadisonHill()];
    for (const war of [once, often]) await war.send('reportBattle', { report: BLOODY });
    await once.send('applyAftermath', { battle: 1 });
    await Promise.all(
      Array.from({ length: 5 }, () =>
        often.ask('campaign.applyAftermath', { ...often.open.item, battle: 1 }),
      ),
    );
    expect(often.stored()).toEqual(once.stored());
    expect(heroOf(often.stored(), BARON)).toMatchObject({
      experience: 1,
      marks: [{ kind: 'relic' }, { kind: 'wound' }],
    });
    expect(often.stored().treasury.filter(({ kind }) => kind === 'spoils')).toHaveLength(1);
  });

  test.each(['heroes', 'log', 'ledger', 'treasury'])(
    'though the writing of its %s is cut short',
    async (table) => {
      const war = await atMadisonHill();
      await war.send('reportBattle', { report: BLOODY });
      const before = war.stored();
      for (const writing of ['INSERT', 'UPDATE'])
        war.db.exec(
          `CREATE TEMP TRIGGER cut_${writing} AFTER ${writing} ON campaign_${table} BEGIN SELECT RAISE(FAIL, 'power cut'); END`,
        );
      await expect(war.send('applyAftermath', { battle: 1 })).rejects.toThrow();
      const restarted = library(war.file);
      expect(loadCampaign(restarted.db, war.open.item.id)).toEqual(before);
      const { campaign } = await restarted.ask('campaign.applyAftermath', { ...war.open.item, battle: 1 });
      expect(heroOf(campaign, BARON).experience).toBe(1);
      expect(await restarted.ask('library.check', {})).toEqual({ ok: true, problems: [] });
    },
  );
});

test.each([
  ['veteran', 'drilled'],
  ['random', 'drilled'],
  ['recruit', 'recruit'],
])(
  'the computer fights and forecasts a %s at his own level, and a person’s side as %s',
  async (opponent, standIn) => {
    const lib = library();
    await lib.ask('settings.change', { opponent });
    const war = await started({}, lib);
    const { matchId } = await war.ask('campaign.beginBattle', war.open.item);
    const players = () => Object.values(loadRecord(war.db, matchId).seats).map(({ player }) => player);
    expect(players().sort()).toEqual(['human', opponent]);
    let trials;
    const work = (job, input) => runJobHere(job, (trials = input));
    const { levels } = await servicesOf(BUILT_IN_GAMES, { db: war.db, work })('campaign.forecast', {
      ...war.open.item,
      samples: 1,
    });
    expect(levels).toEqual({ 'sea-peoples': standIn, trojans: opponent });
    expect(trials.players).toMatchObject({
      'sea-peoples': { player: standIn },
      trojans: { player: opponent },
    });
    await war.send('open');
    await war.send('resolveBattle');
    expect(players()).toEqual([standIn, opponent]);
  },
);

test('the same outcome gives the same rosters, whether played, left to the computer or typed in', async () => {
  const [played, typed, resolved, retyped] = [
    await started(),
    await started(),
    await started(),
    await started(),
  ];
  const { matchId } = await played.ask('campaign.beginBattle', played.open.item);
  let match = await played.ask('match.open', { id: matchId });
  match = await played.ask('match.act', {
    ...match.item,
    action: { type: 'beginBattle', side: 'sea-peoples' },
  });
  match = await played.ask('match.seat', { ...match.item, seats: { 'sea-peoples': { player: 'drilled' } } });
  await played.ask('match.proceed', { ...match.item, toTheEnd: true });
  await played.send('open');
  await resolved.send('resolveBattle');

  for (const [fought, copy, source] of [
    [played, typed, 'played'],
    [resolved, retyped, 'computer'],
  ]) {
    const { result, camps } = fought.open.front.battle;
    const { winner, casualties } = result.outcome;
    const those = (list) =>
      casualties.filter(({ rosterId }) => camps.some((camp) => camp[list].includes(rosterId)));
    const units = those('units').map(({ rosterId, lost, broke }) => ({ unit: rosterId, lost, broke }));
    const heroes = those('heroes').map(({ rosterId, lost }) => ({
      hero: rosterId,
      fate: lost ? 'fell' : 'unhurt',
    }));
    await copy.send('reportBattle', { report: { winner, units, heroes } });
    for (const war of [fought, copy]) await war.send('applyAftermath', { battle: 1 });
    expect(result.source).toBe(source);
    expect(books(copy.stored())).toEqual(books(fought.stored()));
  }
  await expect(
    played.ask('match.undo', (await played.ask('match.open', { id: matchId })).item),
  ).rejects.toThrow('closed');
});

test.each([
  { fate: 'unhurt', status: 'fit', wounds: 0 },
  { fate: 'wounded', status: 'fit', wounds: 1 },
  { fate: 'dead', status: 'dead', wounds: 0 },
])('a hero typed in as $fate is just that after a restart', async ({ fate, status, wounds }) => {
  const war = await started({ template: plainTroy() });
  const report = {
    winner: 'trojans',
    units: [{ unit: 'sherden-guard', lost: 4 }],
    heroes: [{ hero: 'mopsos', fate }],
  };
  await war.send('reportBattle', { report });
  await library(war.file).ask('campaign.applyAftermath', { ...war.open.item, battle: 1 });
  const { campaign, front } = await library(war.file).ask('campaign.open', war.open.item);
  expect(heroOf(campaign, 'mopsos').status).toBe(status);
  expect(heroOf(campaign, 'mopsos').marks.filter(({ kind }) => kind === 'wound')).toHaveLength(wounds);
  const fielded = front.scenario.setup.armies[0].units.flatMap(({ hero }) => hero?.name ?? []);
  expect(fielded).toEqual([fate === 'dead' ? 'Amphilochos' : 'Mopsos']);
});

test('a force that arrives late is in the forecast, and comes home', async () => {
  const war = await atMadisonHill(['Baron', 'Christian', 'Liche’s'], (campaign) => [
    { type: 'force', id: forceNamed(campaign, 'Christian').id, set: { place: 'shrine' } },
  ]);
  const late = 'pilgrims-of-the-lost-knight';
  const { reinforcements } = war.open.front.scenario.setup.armies.find(({ side }) => side.id === MEN);
  expect(reinforcements).toMatchObject([
    { turn: 2, edge: 'west', units: [{ id: late }, { id: 'sir-christian-dragonbane' }] },
  ]);

  let sampled;
  const work = (job, input) => runJobHere(job, (sampled = input));
  await servicesOf(BUILT_IN_GAMES, { db: war.db, work })('campaign.forecast', {
    ...war.open.item,
    samples: 1,
  });
  expect(sampled.view.units.find(({ id }) => id === late).status).toBe('awaited');

  // The battle is over before they come.
  await war.send('resolveBattle', { options: { turnLimit: 1 } });
  await war.send('applyAftermath', { battle: 1 });
  expect(strengthOf(war.stored(), late)).toBe(16);
  expect(heroOf(war.stored(), 'sir-christian-dragonbane')).toMatchObject({
    status: 'fit',
    force: expect.any(String),
  });
});

test('editing or deleting the army and the scenario that it came from changes no campaign', async () => {
  const lib = library();
  const army = await lib.ask('army.create', { rules: 'ancients', list: 'romans' });
  const chain = templateOf(BUILT_IN_GAMES, 'sea-peoples');
  const { table, own, enemy, victory } = chain.stages[0];
  const armies = [
    { ...own, side: chain.side, units: [] },
    { ...enemy, side: chain.enemy, units: [] },
  ];
  const content = {
    rules: 'ancients',
    description: '',
    options: { turnLimit: 7 },
    setup: { table, victory, armies },
  };
  const scenario = await lib.ask('scenario.create', { name: 'Beach', content });
  const stages = chain.stages.with(0, { ...chain.stages[0], table: scenario.content.setup.table });
  const roster = asList('Legion', army.content).units;
  const war = await started(
    { template: { ...chain, roster, stages, options: scenario.content.options } },
    lib,
  );

  await lib.ask('army.save', { ...army.item, content: { ...army.content, units: [] } });
  await lib.ask('scenario.save', { ...scenario.item, content: { ...content, options: { turnLimit: 2 } } });
  expect(await lib.ask('campaign.open', war.open.item)).toEqual(war.open);
  for (const { item } of [army, scenario]) await lib.ask('library.delete', item);
  expect(await lib.ask('campaign.open', war.open.item)).toEqual(war.open);
  expect(war.open.front.scenario.options).toEqual({ turnLimit: 7 });
});

test('a correction is stored whole, and heads the battle’s result card and report', async () => {
  const war = await started();
  await war.send('resolveBattle');
  const { matchId: id, result } = war.open.front.battle;
  await war.send('applyAftermath', { battle: 1 });
  expect((await war.ask('match.open', { id })).overruling).toBeNull();
  const { id: winner, name } = war.stored().sides.find((side) => side.id !== result.outcome.winner);
  await war.send('umpire', { rulings: [{ type: 'record', battle: 1, winner, date: null }], battle: 1 });
  const ruling = `The umpire has ruled this battle a victory for ${name}.`;
  expect((await war.ask('match.open', { id })).overruling).toEqual({ text: ruling });
  expect((await war.ask('match.open', { id })).item.summary).toBe(ruling);
  expect((await war.ask('report.text', { id })).text).toContain(ruling);
  await war.send('takeBack');
  expect(war.open.front.draft.spoils).toContainEqual({ side: winner, amount: 3 });
  await war.send('callOff');
  expect(await war.ask('library.check', {})).toEqual({ ok: true, problems: [] });
});

test('a campaign is taken back, duplicated and deleted whole', async () => {
  const war = await atMadisonHill();
  await war.send('resolveBattle');
  const { seats } = loadRecord(war.db, war.open.front.battle.matchId);
  expect(seats[DEAD]).toMatchObject({ player: 'drilled', temperament: 'cunning' });
  const waiting = war.stored();
  await war.send('applyAftermath', { battle: 1 });
  const copy = await war.ask('library.duplicate', war.open.item);
  await war.send('takeBack');
  expect(books(war.stored())).toEqual(books(waiting));
  await war.send('callOff');
  expect(war.open.front.battle).toMatchObject({ number: 1, matchId: null });
  const { item: fought } = await war.ask('bin.restore', (await war.ask('bin.list', {}))[0]);
  expect((await war.ask('match.open', fought)).item).toMatchObject({ finished: true, parentId: null });
  await war.ask('library.delete', war.open.item);
  await war.ask('bin.empty', {});
  expect((await war.ask('campaign.open', copy)).campaign.course.turn).toBe(2);
  expect(await war.ask('library.check', {})).toEqual({ ok: true, problems: [] });
});

test.each([
  ["UPDATE campaign_ledger SET amount = amount - 1 WHERE kind = 'lost'", 'ledger does not match'],
  ["UPDATE campaign_treasury SET amount = 50 WHERE kind = 'income'", 'treasury does not match'],
  ['UPDATE campaign_heroes SET experience = 9', 'does not give its heroes'],
])('check finds %s', async (sql, problem) => {
  const war = await atMadisonHill();
  await war.send('reportBattle', { report: BLOODY });
  await war.send('applyAftermath', { battle: 1 });
  war.db.exec(sql);
  expect((await war.ask('library.check', {})).problems.join()).toContain(problem);
});

describe('the command line', () => {
  test.each([['sea-peoples'], ['dead-march'], ['map', '--army', 'romans', '--army', 'gauls', '--seed', '3']])(
    '%s gives the same war for the same seed, in one run or two',
    async (...template) => {
      const [whole, halves] = [commandLine(), commandLine()];
      for (const run of [whole, halves]) await run('campaign', 'new', ...template, '--name', 'War');
      const { json } = await whole('campaign', 'run', 'War', '--battles', '2', '--seed', '7', '--json');
      for (let half = 0; half < 2; half++)
        await halves('campaign', 'run', 'War', '--battles', '1', '--seed', '7');
      expect((await halves('campaign', 'show', 'war', '--json')).json).toEqual(json);
      expect(json.battles).toHaveLength(2);
      for (const { strength, initial, lost, returned, recruited } of json.units)
        expect(initial - lost + returned + recruited).toBe(strength);
    },
  );

  test('a club of a set length is run to its end, and told', async () => {
    const run = commandLine();
    await run('campaign', 'new', 'open', '--name', 'Club', '--battles', '2');
    expect((await run('campaign', 'run', 'Club', '--json')).json).toMatchObject({
      finished: true,
      battles: [{}, {}],
    });
    expect((await run('campaign', 'chronicle', 'Club')).out).toContain(
      'The books were closed after 2 battles',
    );
  });

  test('a long league runs its whole length, since its armies buy units back', async () => {
    const run = commandLine();
    await run('campaign', 'new', 'open', '--name', 'Club', '--battles', '25', '--seed', '1');
    const { json } = await run('campaign', 'run', 'Club', '--seed', '1', '--json');
    expect([json.finished, json.battles.length]).toEqual([true, 25]);
    const { out } = await run('campaign', 'chronicle', 'Club');
    expect(out).toMatch(/raised .* again, for \d+ gold/);
    expect(out).not.toContain('umpire');
  });

  test.each([
    [['new', 'atlantis', '--name', 'X'], 'no campaign template "atlantis"'],
    [
      ['new', 'map', '--name', 'X', '--army', 'romans', '--army', 'barrow-kings'],
      'is an army of madison-hill',
    ],
    [['new', 'dead-march', '--name', 'X', '--side', 'elves'], 'no side "elves"'],
    [['run', 'Books'], 'typed in'],
    [['run', 'Books', '--player', 'elves=drilled'], 'no side "elves"'],
  ])('%j is refused', async (args, why) => {
    const run = commandLine();
    await run('campaign', 'new', 'tabletop', '--name', 'Books');
    expect(await run('campaign', ...args)).toMatchObject({ code: 1, err: expect.stringContaining(why) });
  });
});

test('a campaign that is renamed in the middle of play goes by its new name', async () => {
  const war = await atMadisonHill();
  await war.ask('library.rename', { id: war.open.item.id, name: 'The Long Night' });
  expect((await war.send('open')).campaign.name).toBe('The Long Night');
  expect((await war.send('reportBattle', { report: BLOODY })).campaign.name).toBe('The Long Night');
});
