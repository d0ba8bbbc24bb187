import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { BARON, DEAD, forceNamed, LICHE, MEN } from '../support/campaigns';
import { commandLine, library, scratchFolder } from '../support/library';

test('a knockout is run to its champion, reported, and shared as a file with its draw and its dead', async () => {
  const [run, other, folder] = [commandLine(), commandLine(), scratchFolder()];
  await run('season', 'new', 'Cup', '--games', 'gladiators', '--knockout', '--teams', 'Ann,Bob,Cat,Dan,Grom');
  const { json } = await run('season', 'run', 'Cup', '--seed', '3', '--json');
  expect(json.races.map(({ name }) => name)).toEqual([
    'Quarter-final 1',
    'Semi-final 1',
    'Semi-final 2',
    'Final',
  ]);
  expect(json.standings.map(({ title }) => title)).toEqual(['clinched', 'out', 'out', 'out', 'out']);

  const [report, sandfile] = [join(folder, 'cup.html'), join(folder, 'cup.sandfile')];
  for (const file of [report, sandfile])
    expect((await run('season', 'export', 'Cup', '--out', file)).code).toBe(0);
  expect(readFileSync(report, 'utf8')).toContain(`${json.standings[0].team} beat `);
  expect((await other('import', sandfile)).err).toBe('');
  expect((await other('season', 'standings', 'Cup', '--json')).json).toEqual(json);
  expect((await other('check', '--json')).json).toEqual({ ok: true, problems: [] });
});

test('a bout is closed once its winner has fought again, and fame goes on to the next season', async () => {
  const { ask } = library();
  const teams = ['Ann', 'Bob', 'Cat'].map((name) => ({ name }));
  let open = await ask('season.create', {
    teams,
    games: { rules: 'gladiators', format: 'knockout', mortal: false },
    seed: 's',
  });
  const { sides } = await ask('season.chances', open.item);
  expect(sides.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
  for (const seed of ['1', '2']) open = await ask('season.runRace', { ...open.item, seed });
  expect((await ask('match.open', { id: open.season.races[0].matchId })).closure).toMatch(
    /Final has been fought since/,
  );
  const next = await ask('season.next', open.item);
  expect(next.season.teams.reduce((sum, { fighter }) => sum + fighter.fame, 0)).toBe(2);
});

test('a fighter of one’s own is kept by name, and one with unknown gear is refused', async () => {
  const { ask } = library();
  const save = (name, profile, replace = false) =>
    ask('fighter.save', { rules: 'open-hand', name, profile, replace });
  await save('Inigo', { weapon: 'dagger' });
  expect(await save('Inigo', { weapon: 'dagger' })).toHaveLength(1);
  await expect(save('inigo', { weapon: 'rapier' })).rejects.toThrow('another fighter called Inigo');
  expect(await save('inigo', { weapon: 'rapier' }, true)).toMatchObject([
    { name: 'inigo', profile: { weapon: 'rapier', skill: 3 } },
  ]);
  await expect(save('Fezzik', { weapon: 'rock' })).rejects.toThrow(/Fezzik.*not "rock"/);
  expect(await ask('fighter.delete', { rules: 'open-hand', name: 'Inigo' })).toEqual([]);
  for (const entry of await ask('bin.list', {})) await ask('bin.restore', entry);
  expect(await ask('fighter.list', { rules: 'open-hand' })).toMatchObject([
    { name: 'inigo', profile: { weapon: 'rapier' } },
    { name: 'Inigo (2)', profile: { weapon: 'dagger' } },
  ]);
});

test.each(BUILT_IN_GAMES.arenaGames)(
  'two fighters in $name cannot share a name',
  async ({ scenarios: [{ id, setup }] }) => {
    const twins = structuredClone(setup);
    [twins.corners[0].fighters[0].name, twins.corners[1].fighters[0].name] = ['Castor', 'castor'];
    await expect(library().ask('match.create', { scenario: id, setup: twins })).rejects.toThrow(
      'two fighters are called castor',
    );
  },
);

test('a duel in a campaign holds up the war until its aftermath is in, and goes with a duplicate', async () => {
  const { ask } = library();
  let open = await ask('campaign.create', {
    template: 'dead-march',
    seed: 'war',
    commanders: { dragonbane: 'human', liche: 'human' },
  });
  const send = async (name, input) => (open = await ask(name, { ...open.item, ...input }));
  await send('campaign.umpire', { rulings: [{ type: 'fog', on: false }] });
  for (const name of ['Baron', 'Liche’s']) {
    const { id: force, side } = forceNamed(open.campaign, name);
    await send('campaign.command', {
      side,
      commands: [{ type: 'order', force, order: { kind: 'march', to: 'madison-hill' } }],
    });
  }
  for (const side of [MEN, DEAD]) await send('campaign.endTurn', { side });
  await send('duel.challenge', { heroes: [{ hero: BARON }, { hero: LICHE }] });
  await expect(send('campaign.beginBattle')).rejects.toThrow(/has to be settled/);
  await send('duel.resolve');
  await send('duel.amend', { line: { hero: LICHE, fate: 'absent' } });
  await send('duel.amend', { line: { hero: BARON, fate: 'unhurt' } });
  await send('duel.applyAftermath');
  expect(open.front.battle.camps.flatMap(({ resting }) => resting)).toEqual([LICHE]);

  const [{ matchId }] = open.campaign.duels;
  expect((await ask('match.open', { id: matchId })).closure).toMatch(/duel is closed/);
  const copy = await ask('campaign.open', await ask('library.duplicate', open.item));
  expect(copy.campaign.duels[0].matchId).toBeGreaterThan(matchId);
  expect((await ask('library.check', {})).problems).toEqual([]);
});
