import { describe, expect, test } from 'vitest';
import { provideCatalog } from '@renderer/client/catalog';
import { teacherOf } from '@renderer/games/written/lessons';
import { marchAdvice } from '@renderer/games/written/marching';
import { oddsOfAction, oddsOfTest, oddsOfVolley } from '@renderer/games/written/odds';
import { animatorOf } from '@renderer/games/written/staging';
import { deploymentPreview } from '@renderer/table/battle/order-preview';
import { marchPreview } from '@renderer/table/battle/march-preview';
import { scenarioPicture } from '@renderer/table/battle/picture';
import { scheduleOf } from '@renderer/table/battle/schedule';
import { fallenIn, stagingOf } from '@renderer/table/battle/staging';
import { seededDice } from '@shared/core/dice/dice';
import { framesOf } from '@shared/core/match/frames';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { toSvg } from '@shared/scene/svg';
import {
  act,
  advance,
  ancients,
  DEFAULTS,
  fight,
  ground,
  move,
  MOVEMENT_RULES,
  north,
  referee,
  south,
  table,
  unit,
} from '../../support/ancients';

provideCatalog(BUILT_IN_GAMES);

const [ANIMATOR, battleLesson] = [animatorOf(ancients), teacherOf(ancients)];

const carry = (x, y, enemy = null) => ({ kind: 'carry', to: { x, y }, degrees: 0, enemy });

const draftOf = (state, units, moveRequest, houseRules) =>
  marchPreview(marchAdvice(referee, MOVEMENT_RULES, houseRules), state, units, moveRequest);

describe('a planned order', () => {
  const state = table(
    [
      south('foot', 'armoured-foot', 10, 20),
      south('cars', 'chariots', 30, 20),
      north('guard', 'armoured-foot', 10, 15),
      north('far', 'warriors', 20, 3),
    ],
    { terrain: [ground('wood', 30, 14, 6, 4)] },
  );

  test('shows the exact odds of a charge', () => {
    const { title, forecasts } = draftOf(state, ['foot'], carry(10, 15, 'guard'), []);
    expect(title).toBe('Charge 3"');
    // Each side removes 0, 1 or 2 stands with 25, 10 and 1 in 36.
    expect(forecasts[0].shares[1].chance).toBeCloseTo((25 ** 2 + 10 ** 2 + 1) / 36 ** 2, 12);
    expect(forecasts[0].exact).toBe(true);
  });

  test('says why it is cut short, or falls short', () => {
    expect(draftOf(state, ['cars'], carry(30, 12), []).problem).toBe('Chariots keep to open ground.');
    expect(draftOf(state, ['foot'], carry(20, 3, 'far'), []).problem).toBe('far are out of reach.');
  });

  test('is refused in words for a unit in melee', () => {
    const draft = draftOf(move(state, 'foot', advance(3)), ['foot'], carry(10, 25), []);
    expect(draft).toMatchObject({ action: null, problem: 'A unit in melee cannot move away.' });
  });

  test('by the keyboard turns exactly as far as asked', () => {
    const { action } = draftOf(state, ['foot'], { kind: 'march', degrees: 5, inches: 1 }, []);
    expect(unit(act(state, action), 'foot').facing).toBe(5);
  });

  test('finds a charge on a corner when the middle is screened', () => {
    const screened = table([
      south('horse', 'light-cavalry', 10, 26),
      north('bows', 'archers', 15, 18),
      north('wall', 'hoplites', 16, 22),
    ]);
    const { forecasts, notes } = draftOf(screened, ['horse'], carry(15, 18, 'bows'), []);
    expect(forecasts[0].title).toBe('bows head on');
    expect(notes).toEqual(['bows may evade.']);
  });

  test('in deployment swaps a unit with the friend that it is dropped on, front for front', () => {
    const start = ancients.start(ancients.scenarios[1].setup, DEFAULTS);
    const [foot, horse] = [unit(start, 'south-guard'), unit(start, 'south-lancers')];
    const after = act(start, deploymentPreview(ancients, start, [foot], carry(horse.x, horse.y)).action);
    expect(unit(after, foot.id)).toMatchObject({ x: horse.x, y: foot.y });
    expect(unit(after, horse.id)).toMatchObject({ x: foot.x, y: horse.y });
  });
});

test('a melee is staged as its dice, its losses, the test and the retreat, and ends where the rules do', () => {
  const before = table([south('a', 'warriors', 10, 20), north('b', 'warriors', 10, 18)]);
  const { state, events } = fight(before, [6, 6, 1, 1, 3]);
  const scenes = stagingOf(ANIMATOR, { before, events });
  expect(scenes.map(({ effects }) => effects.map((effect) => effect.text ?? effect.kind))).toEqual([
    ['clash', 'dice', 'clash', 'dice'],
    ['−2 stands'],
    ['dice', 'Fall back'],
    [],
  ]);
  expect(scenes.at(-1).pieces).toEqual(ancients.tabletop.pieces(state));
  expect(fallenIn(ANIMATOR, { before, events })).toHaveLength(2);
  expect(scenes.map((scene) => scene.state.units[1].strength)).toEqual([4, 2, 2, 2]);
  expect(framesOf(ancients, before, [{ kind: 'step', events }])[0].lines[0]).toMatchObject({
    text: 'a beat b, 2 to 0.',
    details: ['a score 2 hits on b. b score no hits on a.', 'b lose 2 stands.'],
  });
});

test('each of many melees is played faster than one alone', () => {
  const msOf = (files) => {
    const units = files.flatMap((x) => [
      south(`a${x}`, 'warriors', x, 20),
      north(`b${x}`, 'warriors', x, 18),
    ]);
    const before = { ...table(units), stage: 2 };
    const beats = scheduleOf(ANIMATOR, [{ before, events: fight(before, Array(16).fill(1)).events }]).flat();
    return beats.reduce((sum, { ms }) => sum + ms, 0) / files.length;
  };
  expect(msOf([10, 14, 18, 22])).toBeLessThan(0.6 * msOf([10]));
});

test('the odds of a volley are those of all who aim at one target', () => {
  const units = [south('a', 'archers', 10, 26), south('b', 'archers', 14, 26), north('c', 'archers', 12, 18)];
  const state = act(table(units, { phase: 'initiative' }), { type: 'chooseOrder', moveFirst: true });
  // Four dice hit on a 4, and it takes two hits to remove a stand.
  const { hurt, mark } = oddsOfVolley(referee, state, state.aims[0], []);
  expect([hurt, mark]).toEqual([11 / 16, { name: 'suppressed', chance: 8 / 16 }]);
});

test.each([
  [0, { '1 lost': 1, Suppressed: 2, 'No effect': 1 }],
  [1, { '1 lost': 3, 'No effect': 1 }],
])('the odds of a shot at a unit with %i hits on it tell what the table will show', (hits, quarters) => {
  const state = table([south('a', 'archers', 10, 26), north('b', 'archers', 10, 18)]);
  state.units[1].counters = { hits };
  const { shares } = oddsOfAction(referee, state, referee.actionNamed('shoot'), ...state.units, []);
  expect(Object.fromEntries(shares.map(({ label, chance }) => [label, 4 * chance]))).toEqual(quarters);
});

test('the odds of a reroll are given by the cries of its results', () => {
  const state = table([south('a', 'warriors', 10, 26), north('b', 'warriors', 12, 8)]);
  const odds = oddsOfTest(referee, state, 'morale', unit(state, 'a'), []);
  expect(odds.map(({ label, chance }) => [label, Math.round(6 * chance)])).toEqual([
    ['Stand firm', 1],
    ['Fall back', 3],
    ['Rout', 2],
  ]);
});

test('lessons keep the ids under which they are stored as learnt', () => {
  const idsIn = ({ setup }) => battleLesson(ancients.start(setup, DEFAULTS), () => true).map(({ id }) => id);
  expect([0, -1].flatMap((at) => idsIn(ancients.scenarios.at(at)))).toEqual([
    'ancients.deployment',
    'ancients.first-battle.0',
  ]);
});

test.each(ancients.scenarios)('the picture of $name is light, and lies on the table', (scenario) => {
  const { shapes, bounds } = scenarioPicture(scenario);
  expect(toSvg(shapes, bounds).length).toBeLessThan(700_000);
  expect(Math.min(bounds.x, bounds.y)).toBeGreaterThanOrEqual(0);
  expect(bounds.x + bounds.width).toBeLessThanOrEqual(scenario.setup.table.width);
  expect(bounds.y + bounds.height).toBeLessThanOrEqual(scenario.setup.table.depth);
});

test('the first battle teaches each of its steps to a player who fights it out, and he usually wins', () => {
  const scenario = ancients.scenarios.find(({ id }) => id === 'first-battle');
  const games = Array.from({ length: 20 }, (_, game) => {
    const dice = seededDice(`lesson ${game}`);
    const taught = new Set();
    let state = ancients.start(scenario.setup, DEFAULTS);
    while (!state.verdict) {
      for (const { title } of battleLesson(state, (side) => side === 'blue-pupils')) taught.add(title);
      const side = ancients.pending(state).sides?.[0];
      const events = side
        ? ancients.decide(state, ancients.drilled(state, side, dice), dice).events
        : ancients.step(state, dice);
      state = events.reduce(ancients.evolve, state);
    }
    return { taught, won: state.verdict.winner === 'blue-pupils' };
  });
  expect(scenario.setup.armies.map(({ units }) => units.length)).toEqual([4, 4]);
  expect(new Set(games.flatMap(({ taught }) => [...taught])).size).toBe(10);
  expect(Math.min(...games.map(({ taught }) => taught.size))).toBeGreaterThanOrEqual(7);
  expect(games.filter(({ won }) => won).length).toBeGreaterThanOrEqual(14);
});
