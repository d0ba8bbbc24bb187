import { describe, expect, test } from 'vitest';
import { oddsOf } from '@shared/core/dice/odds';
import { positionOf } from '@shared/core/dice/seeded';
import { fork } from '@shared/core/match/fork';
import { act, isOver, playComputers, umpire } from '@shared/core/match/loop';
import { diceRow, faceTyped, playRow, typeDice } from '@shared/core/match/real-dice';
import { openMatch } from '@shared/core/match/record';
import { handOver, reseat } from '@shared/core/match/seats';
import { canUntype, undo, undoKind, untype } from '@shared/core/match/undo';
import { viewMatch } from '@shared/core/match/view';
import { playOut } from '@shared/core/rules/play';
import { chariots } from '@shared/games/chariots';
import { playerAt } from '@shared/players/levels';
import { ambush } from '../../support/ambush';
import { allEvents, begin, fractions, savedAndLoaded } from '../../support/matches';

const play = (match, ...actions) => actions.reduce(act, match);
const bid = (side, amount) => ({ type: 'bid', side, bid: amount });
const hide = (square) => ({ type: 'hide', side: 'west', square });
const march = { type: 'march', side: 'east', length: 3 };
const shoot = { type: 'react', side: 'west', shoot: true };
const hiddenAt = (square, plan) => play(begin(ambush, plan), bid('east', 2), bid('west', 0), hide(square));

describe('a secret simultaneous bid', () => {
  test('both sides are asked at once, and neither sees the other’s bid', () => {
    expect(ambush.pending(begin(ambush).state).sides).toEqual(['east', 'west']);
    const [low, high] = [0, 2].map((amount) => viewMatch(act(begin(ambush), bid('east', amount))));
    expect(low).toMatchObject({ chooser: 'west', mayRevise: ['east'] });
    expect(low).toEqual(high);
  });

  test('it can be changed until all commit, and not after', () => {
    const match = play(begin(ambush), bid('east', 0), bid('east', 2), bid('west', 1));
    expect(match.state.marcher).toBe('east');
    expect(() => act(match, bid('east', 0))).toThrow('nothing to choose');
  });
});

describe('a hidden unit', () => {
  test('it shows in neither the view nor the events of the other side', () => {
    expect(viewMatch(hiddenAt(1))).toEqual(viewMatch(hiddenAt(4)));
  });

  test('a computer player is never shown it', () => {
    const shown = [];
    const spy = () => (rules, view, side) => (shown.push(view.archer), rules.drilled(view, side));
    playComputers(reseat(hiddenAt(3), { east: { player: 'drilled' } }), spy);
    expect(shown).toEqual(['hidden', 'hidden', 'hidden']);
  });
});

describe('a reaction in mid-move', () => {
  test('the rest of the move waits in the state, even through a save', () => {
    const stopped = savedAndLoaded(act(hiddenAt(1), march));
    expect(stopped.state).toMatchObject({ at: 1, marching: 2 });
    expect(viewMatch(stopped).chooser).toBe('west');
    expect(act(stopped, { ...shoot, shoot: false }).state).toMatchObject({ at: 3, marching: 0 });
  });
});

describe('a modifier added as data', () => {
  const keenEyes = { test: 'ambush.shot', tags: ['from-hiding'], modifier: { reason: 'Keen eyes', add: 2 } };
  const hitOdds = (houseRules) => {
    const { state } = act(hiddenAt(1), march);
    return fractions(
      oddsOf((dice) => ambush.decide(state, shoot, dice).events[0].roll.passed, { houseRules }),
    ).true;
  };

  test('it changes the odds of the tests that it names, and of no others', () => {
    expect(hitOdds([])).toBe('1/2');
    expect(hitOdds([keenEyes])).toBe('5/6');
    expect(hitOdds([{ ...keenEyes, tags: ['mounted'] }])).toBe('1/2');
    expect(hitOdds([{ ...keenEyes, side: 'east' }])).toBe('1/2');
  });

  test('it is recorded by name in the roll', () => {
    const match = play(hiddenAt(1, { houseRules: [keenEyes] }), march, shoot);
    expect(allEvents(match).find((event) => event.roll).roll.modifiers).toEqual([keenEyes.modifier]);
  });
});

describe('undo', () => {
  const marks = (match) => match.line.filter((step) => step.kind === 'undo').length;

  test('it is free until something is rolled or revealed', () => {
    expect(undoKind(begin(ambush))).toBe('none');
    expect(undoKind(hiddenAt(1))).toBe('free');
    expect(marks(undo(hiddenAt(1)))).toBe(0);
    expect(undoKind(act(hiddenAt(1), march))).toBe('past-roll');
  });

  test('it gives a side back to the person who handed it over', () => {
    const finished = playComputers(handOver(hiddenAt(1), 'drilled'), playerAt);
    expect(viewMatch(undo(finished)).chooser).toBe('west');
  });

  test('going back past a roll is logged, stays logged, and brings the same dice', () => {
    const shot = play(hiddenAt(1), march, shoot);
    const undone = savedAndLoaded(undo(shot));
    expect(marks(undone)).toBe(1);
    expect(allEvents(act(undone, shoot))).toEqual(allEvents(shot));
    expect(marks(undo(undo(undone)))).toBe(1);
  });
});

test('the umpire’s edit is a step that replays, repairs the pending choice, and can be undone', () => {
  const stopped = act(hiddenAt(1), march);
  const edited = savedAndLoaded(umpire(stopped, { type: 'place', square: 4 }));
  expect(edited.line.at(-1).kind).toBe('edit');
  expect(viewMatch(edited).chooser).toBe('east');
  expect(undo(edited).state).toEqual(stopped.state);
  expect(() => umpire(stopped, { type: 'place', square: 9 })).toThrow('off the road');
});

test('older events are upgraded as they are read, and newer ones are refused', () => {
  const { record, state } = hiddenAt(2);
  const renamed = JSON.parse(JSON.stringify(record).replaceAll('"hid"', '"lurked"'));
  const upgrade = {
    state: (old) => old,
    event: (old) => (old.type === 'lurked' ? { ...old, type: 'hid' } : old),
  };
  expect(openMatch({ ...ambush, version: 2, upgrade }, renamed).state).toEqual(state);
  expect(openMatch({ ...ambush, version: 2 }, record).state).toEqual(state);
  expect(() => openMatch(ambush, { ...record, rulesVersion: 2 })).toThrow('version 2 of Ambush');
});

describe('real dice', () => {
  const real = { realDice: true };
  const race = () => begin(chariots, { seats: { red: real, white: real, blue: real, green: real } });
  const rows = (match) => match.state.chariots.map(({ row }) => row);

  test('a phase’s dice are asked for as one row', () => {
    expect(diceRow(race()).map(({ wanted: { side, name } }) => `${side} ${name}`)).toEqual(
      ['red', 'white', 'blue', 'green'].map((side) => `${side} chariots.start`),
    );
  });

  test('faces run on from step to step, and are marked as typed', () => {
    const match = typeDice(race(), [3, 6, 1, 3, 6, 5]);
    expect(rows(match)).toEqual([-1, 0, -2, -1]);
    expect(allEvents(match)[0].grid.every(({ roll }) => roll.typed)).toBe(true);
    expect(diceRow(savedAndLoaded(match)).map(({ faces }) => faces)).toEqual([[6], [5], [], []]);
    expect(diceRow(undo(match)).flatMap(({ faces }) => faces)).toEqual([]);
  });

  test('a wrong digit is taken back, even once its step is done', () => {
    const slipped = typeDice(race(), [3, 6, 1, 3]);
    const mended = typeDice(savedAndLoaded(untype(slipped)), [2]);
    expect(rows(mended)).toEqual([-1, 0, -3, -2]);
    expect(mended.line.some((step) => step.kind === 'undo')).toBe(false);
    expect(canUntype(race())).toBe(false);
  });

  test('dice typed ahead wait, through a choice and a save, and show beside the reroll that came between', () => {
    const seats = { red: real, white: real, blue: real, green: real };
    const lined = typeDice(
      begin(chariots, { seats, options: { steering: false, rerolls: 1 } }),
      [6, 5, 4, 3],
    );
    const asked = savedAndLoaded(typeDice(lined, [1, 2, 6, 6]));
    expect(viewMatch(asked).chooser).toBe('red');
    const rerolling = playRow(act(asked, { type: 'reroll', side: 'red' }));
    expect(diceRow(rerolling).map(({ wanted, faces }) => [wanted.side, wanted.secondTry, ...faces])).toEqual([
      ['red', true],
      ['white', undefined, 2],
      ['blue', undefined, 6],
      ['green', undefined, 6],
    ]);
    expect(rows(playRow(act(typeDice(rerolling, [4]), { type: 'hold', side: 'white' })))).toEqual([
      1, -1, -1, -2,
    ]);
  });

  test('a digit cannot be taken back once the dice have been put away', () => {
    const typed = typeDice(race(), [3, 6, 1, 3]);
    expect(canUntype(typed)).toBe(true);
    expect(canUntype(playComputers(handOver(typed, 'drilled'), playerAt))).toBe(false);
  });

  test('a face that the die does not have is refused', () => {
    expect(() => typeDice(race(), [7])).toThrow('A d6 cannot show 7');
  });

  test('only the sides that have them are asked, and they can be put away in mid-roll', () => {
    const match = begin(chariots, { seats: { blue: real } });
    expect(diceRow(match).map(({ wanted }) => wanted.side)).toEqual(['blue']);
    expect(reseat(match, { blue: { realDice: false } }).state).toEqual(begin(chariots).state);
  });
});

test('a fork shares the past, and has its own future', () => {
  const whole = playComputers(begin(chariots, { otherwise: 'drilled' }), playerAt);
  const forked = playComputers(savedAndLoaded(fork(whole, 12, 'another')), playerAt);
  expect(forked.line.slice(0, 12).map((step) => step.events)).toEqual(
    whole.line.slice(0, 12).map((step) => step.events),
  );
  expect(isOver(forked)).toBe(true);
  expect(allEvents(forked)).not.toEqual(allEvents(whole));
});

test('a stored match rolls a handful of several stages as a simulation does', () => {
  const die = { name: 'ambush.shot', side: 'east', roller: null, needs: 4 };
  const volley = (dice) =>
    dice.sum(10, (own) => ({ score: Number(own.roll(die).passed && own.roll(die).passed) }));
  const step = (state, dice) => [
    {
      type: 'won',
      side: volley(dice)
        .trials.map(({ score }) => score)
        .join(''),
    },
  ];
  const rules = { ...ambush, step, pending: ({ winner }) => ({ kind: winner ? 'over' : 'step' }) };
  const { record, state } = begin(rules);
  expect(playOut(rules, record.start, positionOf(record.seed), playerAt)).toEqual(state);
});

test.each([
  ['1', 6, false, 1],
  ['1', 10, false, 1],
  ['0', 10, false, 10],
  ['1', 12, false, null],
  ['2', 12, false, 2],
  ['1', 20, true, 1],
  ['12', 20, false, 12],
  ['2', 20, false, null],
  ['3', 20, false, 3],
  ['7', 100, false, null],
  ['07', 100, false, 7],
  ['10', 100, false, 10],
  ['00', 100, false, 100],
])('"%s" typed for a d%i (ended: %s) is %s', (digits, sides, isEnded, face) => {
  expect(faceTyped(digits, sides, isEnded)).toBe(face);
});
