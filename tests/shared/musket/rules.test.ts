import { describe, expect, test } from 'vitest';
import { scriptedDice, seededDice } from '@shared/core/dice/dice';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { Recorder } from '@shared/engine/rules/evolve';
import { marchingIn } from '@shared/engine/rules/marching';
import { aimsOf, fireAt } from '@shared/engine/rules/volleys';
import { musket as document } from '@shared/games/musket';
import { isInMelee } from '@shared/kit/melee';
import { testOdds } from '@shared/workshop/odds/lab';
import { fractions } from '../../support/matches';
import { advance, altered, ground, tableKit, rollsIn, times, unit } from '../../support/table';

const musket = document.load();
const marching = marchingIn(musket.referee);
const MOVEMENT_RULES = marching.way;
const { south, north, start, act, answer, move, run } = tableKit(musket, { quality: 'trained' });

const table = (units, scene) => ({
  ...start(units, scene),
  turn: 1,
  phase: 'battle',
  first: 'south',
  playing: 'south',
  waiting: [],
});
/** Two battalions within musket shot, and a third far off that keeps south's movement open. */
const brigade = () =>
  table([south('a', 'line', 30, 24), south('b', 'line', 9, 36), north('z', 'line', 30, 18)]);
const form = (state, id, formation, face = 6) =>
  act(state, { type: 'use', unit: id, action: `form ${formation}`, target: null }, [face]);

/** The unit in that formation, as if it had been so since an earlier turn. */
function formed(state, id, formation) {
  const { width, depth } = marching.shapeOf({ ...unit(state, id), formation });
  return altered(state, id, { formation, width, depth });
}

const FIRE = 2;

function volley(state, aim, faces) {
  const recorder = new Recorder({ ...state, stage: FIRE, aims: [{ action: 'fire', ...aim }] });
  fireAt(musket.refereeIn(state), recorder, aim.target, scriptedDice(faces));
  return { state: recorder.state, rolls: recorder.events.flatMap(rollsIn) };
}

const fired = (...shot) => volley(...shot).state;
const diceOf = (state, action) =>
  volley(state, { unit: 'a', target: 'z', action }, times(20, 1)).rolls[0].faces.length;
const attacksOf = (state) =>
  aimsOf(musket.referee, { ...state, stage: FIRE }, unit(state, 'a')).map(({ action }) => action);
const DISRUPTED = { markers: ['disrupted'] };

const lines = (scene) => table([south('a', 'line', 30, 24), north('z', 'line', 30, 18)], scene);

test('cavalry get into a square 1/6 of the time', () => {
  expect(fractions(testOdds(BUILT_IN_GAMES, { test: 'musket.charge-square', parameters: {} }))).toEqual({
    true: '1/6',
    false: '5/6',
  });
});

describe('formations', () => {
  test('a battalion has six stands, and a company ten', () => {
    const state = table([south('a', 'line', 10, 30), north('z', 'company', 30, 5)]);
    expect(state.units.map(({ strength }) => strength)).toEqual([6, 10]);
  });

  test.each(['line', 'column', 'square'])('a %s keeps its shape as stands are lost', (formation) => {
    const state = formed(lines(), 'a', formation);
    const [whole, worn] = [state, altered(state, 'a', { strength: 2 })].map(
      (it) => musket.tabletop.pieces(it)[0],
    );
    expect(worn).toEqual({ ...whole, models: whole.models / 3 });
    expect(Math.sign(whole.width - whole.depth)).toBe({ line: 1, square: 0, column: -1 }[formation]);
  });

  test('changing takes a Skill roll, and is tried once a turn', () => {
    expect(unit(form(lines(), 'a', 'column', 4), 'a').formation).toBe('column');
    const failed = form(lines(), 'a', 'column', 3);
    expect(unit(failed, 'a').formation).toBe('line');
    expect(() => form(failed, 'a', 'column')).toThrow('taken');
  });

  test('it happens only in movement, and never when Disrupted', () => {
    expect(() => form({ ...lines(), stage: FIRE }, 'a', 'column')).toThrow('wrong-phase');
    expect(() => form(altered(brigade(), 'a', DISRUPTED), 'a', 'square')).toThrow('forbidden');
  });

  test('a column is faster than a line, and a line than a square', () => {
    const paces = ['column', 'line', 'square'].map((it) =>
      MOVEMENT_RULES.paceOf(lines(), unit(formed(lines(), 'a', it), 'a')),
    );
    expect(paces).toEqual([6, 4, 1]);
  });
});

describe('fire', () => {
  test('all of a line fires, two of a column and a quarter of a square', () => {
    const dice = ['line', 'column', 'square'].map((it) => diceOf(formed(lines(), 'a', it), 'fire'));
    expect(dice).toEqual([6, 2, 2]);
  });

  test.each([
    ['veteran', 'raw', 5],
    ['raw', 'veteran', 6],
  ])('it hits by the firer’s Skill: 3s from %s troops at %s ones', (ours, theirs, left) => {
    const state = table([
      south('a', 'line', 30, 24, { quality: ours }),
      north('z', 'line', 30, 18, { quality: theirs }),
    ]);
    expect(unit(fired(state, { unit: 'a', target: 'z' }, [3, ...times(5, 1), 1]), 'z').strength).toBe(left);
  });

  test('only skirmishers gain by the ground', () => {
    const terrain = [ground('wood', 30, 17, 30, 3)];
    const state = table(
      [south('a', 'line', 30, 24), north('y', 'riflemen', 25, 18), north('z', 'line', 32, 18)],
      { terrain },
    );
    const cover = (id) => volley(state, { unit: 'a', target: id }, [6, ...times(6, 1)]).rolls[1].modifiers;
    expect([cover('y'), cover('z')]).toEqual([[{ reason: 'skirmishers in cover', add: 2 }], []]);
  });

  test('cover gives skirmishers a save where the house rules give nobody else one', () => {
    const scene = { terrain: [ground('wood', 30, 17, 30, 3)], options: { musketSave: 7 } };
    const state = table([south('a', 'line', 30, 24), north('z', 'riflemen', 30, 18)], scene);
    const after = fired(state, { unit: 'a', target: 'z' }, [6, 6, 1, 1, 1, 1, 5, 4]);
    expect(unit(state, 'z').strength - unit(after, 'z').strength).toBe(1);
  });

  test('guns fire direct or by template, and the template punishes a square', () => {
    const state = table([south('a', 'battery', 30, 34), north('z', 'line', 30, 12)]);
    expect(attacksOf(state)).toEqual(['fire', 'shell']);
    expect(diceOf(state, 'fire')).toBe(4);
    const under = (it) => diceOf(it, 'shell');
    expect([under(state), under(formed(state, 'z', 'square'))]).toEqual([2, 9]);
    expect(attacksOf(lines())).toEqual(['fire']);
  });

  test('three hits disrupt, even if all are saved', () => {
    const after = (hits) =>
      unit(
        fired(lines(), { unit: 'a', target: 'z' }, [
          ...times(hits, 4),
          ...times(6 - hits, 1),
          ...times(hits, 6),
        ]),
        'z',
      );
    expect([after(2), after(3)]).toMatchObject([{ markers: [] }, { ...DISRUPTED, strength: 6 }]);
  });

  test('a Disrupted unit cannot advance, and fires half its dice, until it passes Morale', () => {
    const state = altered(lines(), 'a', DISRUPTED);
    expect(() => move(altered(brigade(), 'a', DISRUPTED), 'a', advance(1))).toThrow('halted');
    const [failed, passed] = [3, 4].map((face) => run(state, [1, 1, 1, face]));
    expect(failed.rolls.map(({ faces }) => faces.length)).toEqual([3, 1]);
    expect([failed, passed].map((it) => unit(it.state, 'a').markers)).toEqual([['disrupted'], []]);
  });
});

describe('charges', () => {
  const charged = (state) => {
    const moved = move(state, 'a', advance(MOVEMENT_RULES.paceOf(state, unit(state, 'a'))));
    return musket.pending(moved).kind === 'choice' ? act(moved, { type: 'endPhase' }) : moved;
  };
  const foot = () => charged(table([south('a', 'line', 30, 22), north('z', 'line', 30, 18)]));
  const horse = () => table([south('a', 'hussars', 30, 26), north('z', 'line', 30, 18)]);
  const kinds = ({ events }) => events.map(({ type, action }) => action ?? type);

  test('defensive fire that disrupts the attacker makes the charge falter', () => {
    const result = run(foot(), [4, 4, 4, 1, 1, 1, 6, 6, 6, ...times(4, 1)]);
    expect(kinds(result)).toEqual(expect.arrayContaining(['defensive fire', 'chargeBalked']));
    expect(isInMelee(result.state, unit(result.state, 'a'))).toBe(false);
  });

  test('otherwise it closes, and the loser of the melee routs unless he passes Morale', () => {
    const after = (morale) => unit(run(foot(), [...times(6, 1), 4, ...times(11, 1), morale]).state, 'z');
    expect(after(3).status).toBe('lost');
    expect(after(4)).toMatchObject({ status: 'fighting', strength: 5, ...DISRUPTED });
  });

  test.each([
    [2, 'chargeBalked'],
    [1, 'blowsStruck'],
  ])('cavalry against a square that rolls %i', (face, then) => {
    expect(kinds(run(charged(formed(horse(), 'z', 'square')), [1, 1, face, ...times(12, 1)]))).toContain(
      then,
    );
  });

  test('foot who are charged by cavalry may try to form square, and a drilled player does when his volley would not stop them', () => {
    const fresh = run(charged(horse()), []).state;
    const state = run(
      charged(table([south('a', 'cuirassiers', 30, 26), north('z', 'line', 30, 18, { strength: 3 })])),
      [],
    ).state;
    expect(musket.drilled(fresh, 'north', seededDice('a'))).toMatchObject({ type: 'answer', name: null });
    expect(musket.drilled(state, 'north', seededDice('a'))).toEqual({
      type: 'answer',
      side: 'north',
      unit: 'z',
      name: 'form square',
    });
    expect([3, 4].map((face) => unit(answer(state, 'z', 'form square', [face]), 'z').formation)).toEqual([
      'line',
      'square',
    ]);
  });
});
