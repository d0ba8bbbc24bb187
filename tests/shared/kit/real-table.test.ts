import { describe, expect, test } from 'vitest';
import { firstDifference } from '@shared/core/match/audit';
import { act, actAndPlace, finishFights, isOver, playComputers, umpire } from '@shared/core/match/loop';
import { openFights, tablePlayIn } from '@shared/core/match/record';
import { handOver, reseat } from '@shared/core/match/seats';
import { undo } from '@shared/core/match/undo';
import { viewMatch } from '@shared/core/match/view';
import { positionCards } from '@shared/kit/real-table/cards';
import { orderFor } from '@shared/kit/real-table/orders';
import { Viewpoint } from '@shared/kit/real-table/viewpoint';
import { playerAt } from '@shared/players/levels';
import { savedAndLoaded } from '../../support/matches';
import { atRealTable, onScreen, playedOn, playFromWords, rulesOf } from '../../support/real-table';
import { ground, tableKit, unit } from '../../support/table';

const begun = (id, table = {}, rules = rulesOf(id)) =>
  atRealTable(
    rules,
    rules.scenarios.find(({ lesson }) => !lesson),
    table,
  );
const playedUntil = (match, isThere) =>
  isThere(match) || isOver(match) ? match : playedUntil(playedOn(match).match, isThere);
const atFirstFight = (id) =>
  playedUntil(begun(id, { ownFights: true }), (match) => openFights(match).length > 0);

describe('an order', () => {
  const { start, south, north } = tableKit(rulesOf('ancients'), { quality: 'regular', stands: 4 });
  const troop = rulesOf('ancients').scenarios[0].setup.armies[0].units[1].troop;
  const state = start([south('own', troop, 6, 33), north('foe', troop, 26, 14)], {
    terrain: [ground('wood', 26, 18, 6, 5)],
  });
  const said = (from, edge, lengths = 'inches') => {
    const setting = {
      seat: new Viewpoint(state.table, edge, lengths),
      state,
      allRound: false,
      unmoved: [],
      nameOf: String,
    };
    const { text, ends } = orderFor(setting, { unit: unit(state, 'foe'), from, isForced: false });
    return `${text} ${ends}`;
  };

  test.each([
    ['south', 'pivot 30° to your left, advance 4 inches. It ends at the edge of the wood, in E4.'],
    ['north', 'pivot 30° to your right, advance 4 inches. It ends at the edge of the wood, in D3.'],
    ['west', 'pivot 30° towards you, advance 4 inches. It ends at the edge of the wood, in C5.'],
  ])('is said as it looks from the %s', (edge, words) => {
    expect(said({ x: 26, y: 10, facing: 150 }, edge)).toBe(words);
  });

  test('is in his own lengths, and says when it is not exact', () => {
    expect(said({ x: 26, y: 17.94, facing: 180 }, 'south', 'centimetres')).toMatch(
      /^move straight back 10 cm\./,
    );
    expect(said({ x: 26, y: 10.4, facing: 180 }, 'south')).toMatch(/^advance 4 inches, as near as it fits\./);
    expect(said(null, 'south')).toMatch(
      /^put its middle 22 inches from the right edge and 14 inches from the far edge, facing you\./,
    );
  });
});

test.each([
  ['ancients', { lengths: 'inches' }],
  ['musket', { lengths: 'centimetres', edge: 'north' }],
  ['generals', { lengths: 'centimetres' }],
  ['raygun', { edge: 'east' }],
  ['madison-hill', { lengths: 'centimetres', edge: 'west' }],
  ['firefight', {}],
  ['start-line', {}],
  ['barrow-field', {}],
  ['river-line', {}],
])('ten turns of %s can be followed from the words alone, with %o', (id, table) => {
  const { match, orders, strays } = playFromWords(begun(id, table), 10);
  expect(orders.length).toBeGreaterThan(5);
  expect(orders.filter(({ isRough, inches, degrees }) => !isRough && (inches > 0.25 || degrees > 0))).toEqual(
    [],
  );
  expect(orders.filter(({ isRough }) => isRough).length).toBeLessThan(orders.length / 20);
  expect(strays).toEqual([]);
  expect(firstDifference(savedAndLoaded(match))).toBeNull();
});

test('an undo takes back his order with the rounding that followed it, and play goes on', () => {
  const before = playedUntil(begun('ancients'), (match) =>
    playedOn(match)
      .match.line.slice(match.line.length)
      .some(({ follows }) => follows),
  );
  const after = playedOn(before).match;
  const back = playComputers(undo(after), playerAt);
  expect(back.state).toEqual(before.state);
  expect(firstDifference(playComputers(act(back, playedOn(before).action), playerAt))).toBeNull();
});

test('an order and the placing that goes with it are one thing to undo', () => {
  const before = playedUntil(begun('ancients'), (match) => playedOn(match).action.type === 'move');
  const { action } = playedOn(before);
  const [{ unit: id }] = action.orders;
  const after = actAndPlace(before, action, { type: 'placeUnit', unit: id, to: { x: 44, y: 33, facing: 0 } });
  expect(unit(after.state, id)).toMatchObject({ x: 44, y: 33, turn: { moved: true } });
  expect(firstDifference(after)).toBeNull();
  expect(undo(after).state).toEqual(before.state);
});

test('a battle that moves to a real table is set out in whole inches', () => {
  const side = Object.keys(begun('musket').record.seats)[0];
  const onlyScreen = playedUntil(
    reseat(begun('musket'), { [side]: { table: null } }),
    ({ state }) => state.turn === 2,
  );
  const moved = reseat(onlyScreen, {
    [side]: { table: { lengths: 'inches', edge: null, ownFights: false } },
  });
  const isWhole = ({ x, y, facing, status }) =>
    status !== 'fighting' || (x % 1 === 0 && y % 1 === 0 && facing % 15 === 0);
  expect(onlyScreen.state.units.every(isWhole)).toBe(false);
  const placed = positionCards(moved.ruleSet, moved.state, tablePlayIn(moved.record)).flatMap(
    ({ instructions }) => instructions.filter(({ text }) => text.startsWith('put its middle')),
  );
  expect(placed.length).toBeGreaterThan(8);
  expect(placed.filter(({ way }) => !isWhole(way.to))).toEqual([]);
  expect(firstDifference(moved)).toBeNull();
});

describe('his own fights', () => {
  test.each(['ancients', 'musket', 'generals', 'raygun', 'madison-hill', 'start-line', 'river-line'])(
    'in %s are left to him by both sides, and the battle replays',
    (id) => {
      const match = playedUntil(begun(id, { ownFights: true }), ({ state }) => state.turn > 6);
      const attackers = match.line
        .flatMap(({ fights }) => fights?.attacks ?? [])
        .map((it) => unit(match.state, it.unit).side);
      expect(new Set(attackers).size).toBe(2);
      const struck = match.line
        .flatMap(({ events }) => events)
        .filter(({ type, power }) => ['blowsStruck', 'attackMade', 'volleyShot'].includes(type) && !power);
      expect(struck).toEqual([]);
      expect(firstDifference(savedAndLoaded(match))).toBeNull();
    },
  );

  test('hold up play until he has entered what came of them, and that can be undone', () => {
    const waiting = savedAndLoaded(atFirstFight('ancients'));
    const [{ target }] = openFights(waiting);
    expect(viewMatch(waiting)).toMatchObject({ chooser: null, computerToChoose: false });
    expect(() => act(waiting, { type: 'endPhase', side: tablePlayIn(waiting.record).side })).toThrow(
      'Enter what came of the fights first.',
    );

    const entered = umpire(waiting, { type: 'setStrength', unit: target, strength: 1 });
    expect(openFights(entered)).toEqual(openFights(waiting));
    expect(onScreen(entered).cards).toEqual([]);
    const finished = finishFights(entered);
    expect(unit(finished.state, target).strength).toBe(1);
    expect(undo(finished).state).toEqual(entered.state);
    expect(openFights(undo(finished))).toEqual(openFights(waiting));
    expect(() => finishFights(begun('ancients'))).toThrow('No fight is waiting');
  });

  test('do not hold up a battle that he hands to the computer', () => {
    expect(isOver(playComputers(handOver(atFirstFight('raygun'), 'drilled'), playerAt))).toBe(true);
  });

  test('never name a man whom he has not spotted', () => {
    const match = playedUntil(begun('firefight', { ownFights: true }), ({ state }) => state.turn > 3);
    const { frames } = onScreen(match);
    const named = viewMatch(match).line.flatMap(({ fights = [] }, at) =>
      fights.flatMap((it) => [it.unit, it.target]).map((id) => unit(frames[at].after, id).status),
    );
    expect(named.length).toBeGreaterThan(0);
    expect(named).not.toContain('hidden');
  });
});
