import { describe, expect, test } from 'vitest';
import { madisonHill as rules, questionOf, whyNoMagic } from '@shared/games/madison-hill';
import { attacksOf } from '@shared/games/madison-hill/rules/attacks';
import { volleysOf } from '@shared/games/madison-hill/rules/missiles';
import { act, changed, field, moved, north, south, step, unit } from '../../support/madison-hill';

const armies = (more = []) =>
  field(
    [
      south('foot', 'spearmen', 30, 40, { hero: 'dwarf-priest' }),
      south('wizard', 'wizard', 38, 38),
      south('dead', 'skeletons', 46, 40),
      north('them', 'spearmen', 36, 10),
      ...more,
    ],
    { phase: 'magic' },
  );
const devout = (favor, state = armies()) => changed(state, 'dwarf-priest', { favor });
const pray = (state, power, target, faces) =>
  act(state, { type: 'pray', unit: 'dwarf-priest', power, target }, faces).state;
const cast = (state, power, target, faces) =>
  act(state, { type: 'cast', unit: 'wizard', power, target, dice: faces.length }, faces).state;

describe('miracles', () => {
  test('favor is gained each turn, by a die or as the option says', () => {
    const gained = (favor, faces) => {
      const state = {
        ...devout(2),
        options: { ...armies().options, favor },
        tasks: [{ kind: 'favor', unit: 'dwarf-priest' }],
      };
      return unit(step(state, faces).state, 'dwarf-priest').favor;
    };
    expect([gained('d3', [3]), gained(1, [])]).toEqual([5, 3]);
  });

  test('a failed prayer keeps its favor, and there is one a turn', () => {
    const state = pray(devout(6), 'blessing', 'wizard', [5, 5]);
    expect([unit(state, 'dwarf-priest').favor, unit(state, 'wizard').blessed]).toEqual([6, false]);
    expect(() => pray(state, 'blessing', 'wizard', [])).toThrow('once-a-turn');
  });

  test('a priest who cannot pray is listed with the reason', () => {
    const why = (state, id = 'dwarf-priest') => whyNoMagic(state, unit(state, id));
    const { name } = unit(armies(), 'dwarf-priest');
    expect(why(devout(0))).toMatch(new RegExp(`^${name} has 0 favor, and needs [1-9] to pray`));
    expect(why(pray(devout(6), 'blessing', 'wizard', [5, 5]))).toBe(`${name} has had this turn’s prayer.`);
    expect([why(devout(6)), why(devout(0), 'foot')]).toEqual([null, null]);
  });

  test('a priest in melee is not free to pray', () => {
    const { state } = moved(armies([north('near', 'spearmen', 30, 33)]));
    expect(() => pray(devout(6, state), 'blessing', 'wizard', [])).toThrow('in-melee');
  });

  test('Healing mends a hero, or rallies a steady regiment at once', () => {
    expect(
      unit(pray(changed(devout(3), 'wizard', { vigor: 1 }), 'healing', 'wizard', [1, 1, 3]), 'wizard').vigor,
    ).toBe(3);
    const thinned = changed(devout(3), 'foot', { vigor: 10, suffered: 10 });
    expect(unit(pray(thinned, 'healing', 'foot', [1, 1, 2, 2, 3]), 'foot').vigor).toBe(13);
    expect(() => pray(changed(thinned, 'foot', { disruptedUntil: 1 }), 'healing', 'foot', [])).toThrow(
      'wrong-target',
    );
  });

  test('a Blessing rerolls 1s to hit and to save, for the rest of the battle', () => {
    const blessed = pray(
      devout(6, armies([north('near', 'treant', 30, 33)])),
      'blessing',
      'dwarf-priest',
      [1, 1],
    );
    const { state } = moved(rules.evolve(blessed, { type: 'turnBegan', turn: 2 }));
    const attacks = ['foot', 'near'].flatMap((id) => attacksOf(state, unit(state, id)));
    const blessing = [{ reason: 'blessed', reroll: 'ones' }];
    expect(attacks.find(({ striker }) => striker.id === 'dwarf-priest').stroke.hit.modifiers).toEqual(
      blessing,
    );
    expect(attacks.find(({ target }) => target.id === 'dwarf-priest').stroke.save.modifiers).toEqual(
      blessing,
    );
  });

  test('Stout Hearts steadies the Disrupted, and Wrath falls on the target’s neighbours too', () => {
    const steadied = pray(changed(devout(4), 'foot', { disruptedUntil: 2 }), 'stout-hearts', 'foot', [1, 1]);
    expect(unit(steadied, 'foot')).toMatchObject({ disruptedUntil: 0, turn: { heartened: true } });
    const crowd = devout(
      12,
      armies([north('beside', 'spearmen', 44, 10), north('apart', 'spearmen', 20, 10)]),
    );
    const smitten = pray(crowd, 'wrath', 'them', [1, 1, 3, 5, 1, 1, 3, 4, 1, 1]);
    expect(['them', 'beside', 'apart'].map((id) => unit(smitten, id).vigor)).toEqual([15, 16, 20]);
  });
});

describe('wizardry', () => {
  const near = (more) => changed(armies(more), 'them', { y: 20 });

  test('Firebolt reaches 21 inches', () => {
    expect(() => cast(armies(), 'firebolt', 'them', [6])).toThrow('too-far');
  });

  test('Firebolt has firepower 20, or 40 if cast with 12 or more', () => {
    const firepower = (faces) => step(cast(near(), 'firebolt', 'them', faces), [1]).events[1].firepower;
    expect([firepower([6]), firepower([6, 5]), firepower([6, 5, 1])]).toEqual([20, 20, 40]);
  });

  test('any double burns the wizard, whether the spell works or not', () => {
    const vigor = (faces) => unit(cast(near(), 'firebolt', 'them', faces), 'wizard').vigor;
    expect([vigor([1, 1]), vigor([4, 2, 4]), vigor([3, 3, 3]), vigor([1, 2, 3])]).toEqual([2, 2, 2, 3]);
  });

  test('an enemy wizard counters by rolling higher, and so gives up his own spell', () => {
    const state = cast(near([north('rival', 'necromancer', 50, 10)]), 'firebolt', 'them', [3, 4]);
    expect(questionOf(state)).toEqual({ about: 'counter', sides: ['north'] });
    const countered = (faces) => act(state, { type: 'counter', side: 'north', unit: 'rival' }, faces).state;
    expect(countered([3, 4]).casting).toMatchObject({ open: false });
    expect(countered([4, 4]).casting).toBeNull();
    expect(unit(countered([3, 4]), 'rival').turn.cast).toBe(true);
  });

  test('Dread and Entangle are resisted by Willpower', () => {
    const after = (power, faces) => step(cast(armies(), power, 'them', [4, 5]), faces).state;
    expect(unit(after('dread', [3, 3]), 'them').disruptedUntil).toBe(0);
    expect(unit(after('dread', [3, 4]), 'them').disruptedUntil).toBe(2);
    expect(unit(moved(after('entangle', [3, 4])).state, 'them').y).toBe(10);
  });

  test('Ward is cover against missiles', () => {
    const state = armies([north('bows', 'longbowmen', 28, 20)]);
    const warded = step(cast(state, 'ward', 'foot', [4, 5])).state;
    expect([state, warded].map((it) => volleysOf(it)[0].cover)).toEqual([false, true]);
  });

  test('Raise Dead brings back only the undead, and no more than there were', () => {
    const thinned = changed(changed(armies(), 'dead', { vigor: 26 }), 'foot', { vigor: 10 });
    expect(unit(step(cast(thinned, 'raise-dead', 'dead', [4, 5]), [6]).state, 'dead').vigor).toBe(30);
    expect(() => cast(thinned, 'raise-dead', 'foot', [4, 5])).toThrow('wrong-target');
  });
});
