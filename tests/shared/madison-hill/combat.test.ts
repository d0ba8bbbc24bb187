import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { madisonHill as rules, meleeForecast } from '@shared/games/madison-hill';
import { attacksOf } from '@shared/games/madison-hill/rules/attacks';
import { testMorale } from '@shared/games/madison-hill/rules/courage';
import { wound } from '@shared/games/madison-hill/rules/damage';
import { Recorder } from '@shared/games/madison-hill/rules/evolve';
import { fightMelee } from '@shared/games/madison-hill/rules/melee';
import { loose, targetOf, volleysOf } from '@shared/games/madison-hill/rules/missiles';
import { standingOf } from '@shared/games/madison-hill/rules/outcome';
import { mayRally, rally } from '@shared/games/madison-hill/rules/rally';
import { changed, field, moved, north, run, south, unit } from '../../support/madison-hill';

/** South's unit with its front against North's, after the two have walked into each other. */
function clash(ours, theirs, own = {}, other = {}) {
  const { state } = moved(field([south('us', ours, 36, 28, own), north('them', theirs, 36, 20, other)]));
  return { ...state, units: state.units.map((it) => ({ ...it, turn: { ...it.turn, charged: false } })) };
}
const diceOf = (state, id) =>
  attacksOf(state, unit(state, id)).map(({ striker, target, dice }) => `${striker.id}>${target.id} ${dice}`);
const charging = (state, id) => changed(state, id, { turn: { ...unit(state, id).turn, charged: true } });

describe('who fights', () => {
  test.each([
    ['the front rank', 'swordsmen', {}, 5],
    ['two ranks of polearms', 'halberdiers', {}, 10],
    ['a line, with a model on each corner', 'swordsmen', { formation: 'line' }, 7],
    ['a quarter of a block, in column', 'halberdiers', { formation: 'column' }, 3],
    ['a die for each point of Vigor', 'beastmen', { models: 11 }, 8],
  ])('%s', (_, profile, own, dice) => {
    expect(diceOf(clash(profile, 'swordsmen', own), 'us')).toEqual([`us>them ${dice}`]);
  });

  test('no more than are left', () => {
    expect(diceOf(changed(clash('halberdiers', 'swordsmen'), 'us', { vigor: 7 }), 'us')).toEqual([
      'us>them 7',
    ]);
  });

  test('a wedge is stronger on the charge, and has half its dice after it', () => {
    const state = clash('knights', 'swordsmen', { models: 12, formation: 'wedge' });
    expect(diceOf(state, 'us')).toEqual(['us>them 5']);
    const [{ dice, stroke }] = attacksOf(charging(state, 'us'), unit(charging(state, 'us'), 'us'));
    expect([dice, stroke.injure.modifiers.map(({ reason }) => reason)]).toEqual([10, ['lances', 'wedge']]);
  });

  test('a hero in a regiment is struck only by a monster, or by a hero in a challenge', () => {
    const led = { hero: 'captain' };
    expect(diceOf(clash('treant', 'swordsmen', {}, led), 'us')).toEqual(['us>them 8', 'us>captain 4']);
    const state = clash('swordsmen', 'swordsmen', { hero: 'baron' }, led);
    expect(diceOf(state, 'us')).toEqual(['us>them 5', 'baron>them 3']);
    const commands = [
      { unit: 'baron', side: 'south', order: { kind: 'challenge', target: 'captain' }, stage: 'obeyed' },
    ];
    expect(diceOf({ ...state, commands }, 'us')).toContain('baron>captain 3');
    expect(diceOf({ ...state, commands }, 'them')).toContain('captain>baron 3');
  });
});

test('hits are rolled, then saves, then injuries; a 6 is a critical that no save stops', () => {
  const state = changed(changed(clash('swordsmen', 'swordsmen'), 'us', { vigor: 3 }), 'them', { vigor: 4 });
  const faces = [[6, 4, 1], [6, 1], [4], [1, 1, 1, 1]].flat();
  const { state: after, events } = run(state, faces, (recorder, dice) => fightMelee(recorder, 'us', dice));
  expect(events[0]).toMatchObject({
    damage: 2,
    criticals: 1,
    rolls: [{ side: 'south' }, { side: 'north' }, { side: 'south' }],
  });
  expect(after.beaten).toMatchObject([{ unit: 'them', margin: 2, flanked: false }]);
});

test('the forecast of a melee agrees with fighting it', () => {
  const state = clash('halberdiers', 'beastmen', { hero: 'captain' });
  const dice = seededDice('melee');
  const won = Array.from({ length: 3000 }, () => {
    const recorder = new Recorder(state);
    fightMelee(recorder, 'us', dice);
    return recorder.state.beaten[0]?.unit === 'them';
  });
  const { win, draw, lose } = meleeForecast(state, 'us', []);
  expect(win + draw + lose).toBeCloseTo(1, 9);
  expect(Math.abs(won.filter(Boolean).length / won.length - win)).toBeLessThan(0.03);
});

test('wiping out a remnant is no defeat, however hard it struck', () => {
  const state = changed(clash('swordsmen', 'treant'), 'them', { vigor: 1 });
  const dice = seededDice('remnant');
  const fights = Array.from({ length: 2000 }, () => {
    const recorder = new Recorder(state);
    fightMelee(recorder, 'us', dice);
    return recorder.state;
  });
  const won = fights.filter((after) => unit(after, 'them').status === 'lost');
  expect(won.some((after) => unit(after, 'us').vigor < unit(state, 'us').vigor - 1)).toBe(true);
  expect(won.flatMap(({ beaten }) => beaten)).toEqual([]);
  expect(Math.abs(won.length / fights.length - meleeForecast(state, 'us', []).win)).toBeLessThan(0.04);
});

test('an engine is destroyed by being engaged, and its army loses no Vigor', () => {
  const start = field([
    south('us', 'swordsmen', 36, 26),
    north('gun', 'trebuchet', 36, 20),
    north('rest', 'spearmen', 6, 4),
  ]);
  const { state } = run(moved(start).state, [], (recorder, dice) => fightMelee(recorder, 'us', dice));
  expect(unit(state, 'gun').status).toBe('lost');
  expect(standingOf(state, 'north')).toMatchObject({ strength: 20, lost: 0 });
});

test('a hero is left standing when his regiment is destroyed', () => {
  const start = clash('swordsmen', 'swordsmen', { hero: 'captain' });
  const { state } = run(start, [], (recorder) => wound(recorder, 'us', 50, 'melee', ['them']));
  expect(unit(state, 'captain')).toMatchObject({ status: 'fighting', vigor: 3, x: 36 });
  expect(diceOf(state, 'them')).toEqual(['them>captain 3']);
});

describe('Courage', () => {
  const morale = (state, faces, defeat = {}) =>
    unit(
      run(state, faces, (recorder, dice) =>
        testMorale(
          recorder,
          { unit: 'us', margin: 1, flanked: false, away: 180, by: ['them'], ...defeat },
          dice,
        ),
      ).state,
      'us',
    );
  const spears = clash('spearmen', 'swordsmen');
  const { y } = unit(spears, 'us');

  test.each([
    ['passing', [3, 4], { y, disruptedUntil: 0 }],
    ['failing by 2 is Disrupted', [4, 5], { y, disruptedUntil: 2 }],
    ['by 3 is Fall Back', [5, 5], { y: expect.closeTo(y + 5), facing: 180, disruptedUntil: 0 }],
    ['by 5 is Retreat', [6, 6], { y: expect.closeTo(y + 15), facing: 180, disruptedUntil: 2 }],
  ])('%s', (_, faces, expected) => expect(morale(spears, faces)).toMatchObject(expected));

  test('is worse by each full 3 of the margin, and by a flank attack, and better for a hero', () => {
    expect(morale(spears, [3, 3], { margin: 5 }).disruptedUntil).toBe(0);
    expect(morale(spears, [3, 3], { margin: 6 }).disruptedUntil).toBe(2);
    expect(morale(spears, [3, 3], { margin: 5, flanked: true }).disruptedUntil).toBe(2);
    expect(morale(clash('spearmen', 'swordsmen', { hero: 'captain' }), [4, 5]).disruptedUntil).toBe(0);
  });

  test('a Disrupted regiment that fails again is Broken, and flees each turn until it passes', () => {
    const broken = morale(changed(spears, 'us', { disruptedUntil: 1 }), [4, 4]);
    expect(broken).toMatchObject({ broken: { turn: 1 }, y: expect.closeTo(y + 5) });
    expect(mayRally(spears, broken)).toBe(false);
    const { state } = moved(rules.evolve(changed(spears, 'us', broken), { type: 'turnBegan', turn: 2 }));
    expect(unit(state, 'us').y).toBeCloseTo(y + 10);
    expect(
      unit(run(state, [3, 3], (recorder, dice) => rally(recorder, 'us', dice)).state, 'us').broken,
    ).toBeNull();
  });

  test('the undead crumble instead, the fearless do not roll, and a ring holds its ground', () => {
    expect(morale(clash('skeletons', 'swordsmen'), [6, 6])).toMatchObject({
      vigor: 27,
      disruptedUntil: 0,
      facing: 0,
    });
    expect(morale(clash('dryads', 'swordsmen'), []).vigor).toBe(18);
    expect(morale(clash('spearmen', 'swordsmen', { formation: 'ring' }), [6, 6])).toMatchObject({
      y: 28,
      disruptedUntil: 2,
    });
  });

  test('a regiment driven off the table is lost', () => {
    expect(morale(changed(spears, 'us', { y: 40 }), [6, 6]).status).toBe('lost');
  });
});

test('at most half of all that a regiment has lost ever rallies', () => {
  let { state } = run(
    field([south('us', 'spearmen', 36, 40), north('them', 'skeletons', 36, 6)]),
    [],
    (recorder) => {
      wound(recorder, 'us', 9, 'missiles', []);
      wound(recorder, 'them', 9, 'missiles', []);
    },
  );
  expect(mayRally(state, unit(state, 'them'))).toBe(false);
  expect(mayRally(moved(state).state, unit(moved(state).state, 'us'))).toBe(false);
  for (const vigor of [14, 15]) {
    ({ state } = run(state, [1, 1, 3], (recorder, dice) => rally(recorder, 'us', dice)));
    expect(unit(state, 'us').vigor).toBe(vigor);
  }
  expect(mayRally(state, unit(state, 'us'))).toBe(false);
});

describe('missiles', () => {
  const bows = south('bows', 'longbowmen', 36, 44, { models: 20 });
  const targetIn = (units, shooter = 'bows') => {
    const state = field(units);
    return targetOf(state, unit(state, shooter))?.id;
  };

  test('go at the nearest, at any range, but at a lone hero only within 12"', () => {
    const far = north('far', 'spearmen', 36, 3);
    expect(targetIn([bows, far, north('near', 'spearmen', 46, 20)])).toBe('near');
    expect(targetIn([bows, far, north('hero', 'captain', 42, 28)])).toBe('far');
    expect(targetIn([bows, far, north('hero', 'captain', 42, 32)])).toBe('hero');
  });

  test('an engine shoots over troops, and not inside its shortest range', () => {
    const units = [
      south('gun', 'trebuchet', 36, 44),
      north('near', 'spearmen', 36, 36),
      north('far', 'spearmen', 36, 10),
    ];
    expect(targetIn(units, 'gun')).toBe('far');
  });

  test('both sides shoot at once, so the dead still loose their arrows', () => {
    const state = field([bows, north('theirs', 'longbowmen', 36, 20, { models: 6 })]);
    const [ours, theirs] = volleysOf(state);
    const { state: after } = run(state, [6, 6, 6, 6, 2, 1, 1], (recorder, dice) =>
      [ours, theirs].forEach((volley) => loose(recorder, volley, null, dice)),
    );
    expect([unit(after, 'theirs').status, unit(after, 'bows').vigor]).toEqual(['lost', 18]);
  });
});
