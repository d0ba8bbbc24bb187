import { expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { chariots } from '@shared/games/chariots';
import { madisonHill } from '@shared/games/madison-hill';
import { playerAt } from '@shared/players/levels';
import { newSeason } from '@shared/season/running/founding';
import { fieldMaker } from '@shared/season/running/race-day';
import { recordResult } from '@shared/season/running/results';
import { plot } from '@shared/space/outlines';
import * as old from '../../support/ancients';
import { ancients } from '../../support/ancients';
import * as hill from '../../support/madison-hill';
import { begin } from '../../support/matches';

const choice = (rules, state, level, temperament, side = 'south') =>
  playerAt(level, temperament)(rules, state, side, seededDice('own'));

/** The south army as a veteran draws it up. */
function deployed(rules, setup, options, temperament) {
  let state = rules.start(setup, options);
  for (let action; (action = choice(rules, state, 'veteran', temperament)).type === 'deploy';)
    state = rules.decide(state, action).events.reduce(rules.evolve, state);
  return state.units.filter(({ side, status }) => side === 'south' && status === 'fighting');
}

test('a veteran deploys his horse clear of bad ground', () => {
  const { setup } = BUILT_IN_GAMES.scenario('madison-hill-mirror');
  const knights = (units) => units.find(({ name }) => name === 'South Knights');
  const usual = knights(deployed(madisonHill, setup, hill.DEFAULTS));
  const terrain = [{ kind: 'building', outline: plot(usual.x + 1, 30, 6, 9) }];
  const moved = knights(
    deployed(madisonHill, { ...setup, table: { ...setup.table, terrain } }, hill.DEFAULTS),
  );
  expect(Math.abs(moved.x - usual.x - 1)).toBeGreaterThan(3);
});

test.each(['veteran', 'master'])('a %s takes an open flank, and says so', (level) => {
  const state = old.table([
    old.south('Guard', 'armoured-foot', 24, 20),
    old.south('Lancers', 'heavy-cavalry', 31, 18, { facing: 270 }),
    old.north('Hoplites', 'hoplites', 24, 18),
  ]);
  const action = choice(ancients, state, level);
  expect(old.act(state, action).units.find(({ id }) => id === 'Lancers').turn.charged).toBe(true);
  expect(ancients.tactics.explain(state, action).text).toBe(
    'Charging with Lancers: they can take Hoplites in the flank.',
  );
});

test('a bold commander charges where a wary one holds off', () => {
  const state = old.table([
    old.south('Warriors', 'warriors', 24, 22),
    old.north('Spearmen', 'spearmen', 24, 16),
  ]);
  const charges = (temperament) =>
    old.act(state, choice(ancients, state, 'drilled', temperament)).units[0].turn.charged;
  expect([charges('bold'), charges('wary')]).toEqual([true, false]);
});

test('in a season everyone races against the leader, and the leader against the second', () => {
  const dice = seededDice('season');
  const teams = ['A', 'B', 'C'].map((name) => ({ name }));
  const blank = newSeason(
    BUILT_IN_GAMES,
    { name: 'S', teams, races: 2, purse: [20, 10, 5], options: {}, stable: false },
    dice,
  );
  const [a, b, c] = blank.teams.map(({ id }) => id);
  const finishes = [b, c, a].map((team, index) => ({ team, place: index + 1 }));
  const season = recordResult(blank, blank.races[0].id, finishes, 'typed', dice);
  expect(fieldMaker(season)(season.races[1], [a, b, c]).entrants.map(({ rival }) => rival)).toEqual([
    b,
    c,
    b,
  ]);
});

test('a driver values a race more for being ahead of his rival', () => {
  const { state } = begin(chariots);
  const withRows = (rows) => ({
    ...state,
    chariots: state.chariots.map((it, index) => ({
      ...it,
      row: rows[index],
      lane: index + 1,
      bonusDice: 0,
      rerolls: 0,
      ...(index === 0 && { rival: state.chariots[1].id }),
    })),
  });
  const worth = (rows) => chariots.tactics.evaluate(withRows(rows), state.chariots[0].id);
  expect(worth([2, 1, 3, 0])).toBeGreaterThan(worth([2, 3, 1, 0]));
});

test('a unit that stands still is not said to be working round a flank', () => {
  const state = old.table([
    old.south('Lancers', 'heavy-cavalry', 31, 18, { facing: 270 }),
    old.north('Hoplites', 'hoplites', 24, 18),
  ]);
  expect(ancients.tactics.explain(state, { type: 'endPhase', side: 'south' }).text).toMatch(
    /^Holding Lancers back/,
  );
});

test('skirmishers who stand at poor odds are not said to hold their own', () => {
  const state = old.table([
    old.south('Warriors', 'warriors', 24, 21),
    old.north('Javelinmen', 'javelinmen', 24, 17),
  ]);
  const charged = old.act(state, choice(ancients, state, 'drilled', 'bold'));
  expect(
    ancients.tactics.explain(charged, { type: 'answer', side: 'north', unit: null, name: null }).text,
  ).toMatch(/the odds are poor/);
});

test('a hint to redeploy rings the units concerned', () => {
  const state = old.table([
    old.south('Guard', 'armoured-foot', 24, 20),
    old.north('Hoplites', 'hoplites', 24, 10),
  ]);
  expect(ancients.tactics.explain(state, { type: 'deploy', placements: [{ unit: 'Guard' }] }).pieces).toEqual(
    ['Guard'],
  );
});

test('a hint in mid-move goes on with the units that have yet to move', () => {
  const state = old.table([
    old.south('Guard', 'armoured-foot', 24, 30),
    old.south('Spears', 'spearmen', 28, 30),
    old.north('Hoplites', 'hoplites', 24, 6),
  ]);
  const orders = [{ unit: 'Guard', steps: [{ kind: 'advance', inches: 4 }] }];
  const begun = old.act(state, { type: 'move', side: 'south', orders });
  expect(choice(ancients, begun, 'veteran').orders.map(({ unit }) => unit)).toEqual(['Spears']);
});

test.each(['drilled', 'veteran'])('%s slingers do not walk up to chariots, and say why', (level) => {
  const state = old.table([
    old.south('Slingers', 'slingers', 24, 30, { quality: 'regular' }),
    old.north('Chariots', 'chariots', 24, 17),
  ]);
  const action = choice(ancients, state, level);
  const [slingers] = (action.type === 'move' ? old.act(state, action) : state).units;
  expect(Math.hypot(slingers.x - 24, slingers.y - 17)).toBeGreaterThan(10);
  expect(ancients.tactics.explain(state, action).text).toMatch(/Slingers/);
});
