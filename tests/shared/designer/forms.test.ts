import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  remakingsOf,
  withActionRemade,
  withClause,
  withNumber,
  withoutPart,
  withPart,
  withPartLowered,
  usersOf,
} from '@shared/designer/forms/changing';
import { counterpartOf } from '@shared/designer/forms/counterpart';
import { edited } from '@shared/designer/document/edits';
import { ruleChangeInWords, ruleChanges } from '@shared/designer/forms/differences';
import { completionsOf, readFormula } from '@shared/designer/forms/formulas';
import { namesOf, settingAt, wordsIn } from '@shared/designer/forms/names';
import { renaming } from '@shared/designer/forms/naming';
import { circumstancesOf, oddsAgainstAll, ruleOdds } from '@shared/designer/forms/odds';
import { sentenceOf } from '@shared/designer/forms/outline';
import { isBare } from '@shared/engine/file/game';
import { readGame } from '@shared/engine/file/read-game';
import { ANNOTATED, ELABORATE } from '../../support/annotated-game';
import { ANCIENTS, groupsOf, MUSKET, partsOf, partTitled, rootOf, SHELF } from '../../support/designs';

const faultsOf = (text) => readGame(text).faults.map(({ message }) => message);
const renamed = (text, kind, name, to, path = []) =>
  edited(text, renaming({ root: rootOf(text), path, kind, name }, to));
const groupTitled = (text, title) => groupsOf(text).find(({ list }) => list.title === title);

function chosen(text, label, value) {
  const isMeant = ({ clause }) => clause.label === label;
  const part = partsOf(text).find(({ phrases }) => phrases.some(isMeant));
  return withClause(text, part, part.phrases.find(isMeant).clause, value);
}

describe('the forms', () => {
  it.each([
    ['Fight', 'the unit attacks an enemy in contact'],
    [
      'Fight: roll “hits”',
      'roll the unit’s fire power + the unit’s fire × d6 and count the dice that reach 4',
    ],
    [
      'Fight: modifier “in cover”',
      'in cover: if the target’s ground is cover and the target is not shaken, the roll hits needs 1 more',
    ],
    ['Fight: result 1', 'if “hits” is at least 3, the target loses “hits” and takes the test morale'],
    ['Fight: result 2', 'otherwise, the target loses “hits”'],
    ['Raiders', '4 × Spearmen, 2 × Riders'],
  ])('read %s as a sentence', (title, sentence) => {
    expect(sentenceOf(partTitled(ANNOTATED, title))).toBe(sentence);
  });

  it('have a field for all that the games on the shelf say', () => {
    expect(
      [ELABORATE, ANCIENTS, MUSKET, ...SHELF]
        .flatMap(partsOf)
        .flatMap(({ title, strangers }) => strangers.map((key) => `${title}: ${key}`)),
    ).toEqual([]);
  });

  it.each([
    [
      'Shoot: roll “hits”',
      'roll 3 × d6 and count the dice that reach 5; reroll 1s and 2s; 6s each bring another die; a 6 gives 2',
    ],
    ['Fight: result 1: choice “stand”', 'the target loses “blows.flag”'],
    [
      'Charge: roll to attempt it',
      'roll 2 × d6; it passes if “roll” is at least the distance, and a failure costs all that the unit had left to do',
    ],
    [
      'Overwatch',
      'comes after an enemy has moved: the unit may use shoot, if the unit is ready, up to 2 times in a turn',
    ],
    ['Battle', 'has the faces foot, flag, sword + sword, blank'],
  ])('read the further part %s', (title, sentence) => {
    expect(sentenceOf(partTitled(ELABORATE, title))).toBe(sentence);
  });

  it('know the same names as the reader, and can put every formula into words', () => {
    for (const text of [ELABORATE, ANCIENTS, MUSKET, ...SHELF]) {
      const root = rootOf(text);
      expect(wordsIn(root)).toEqual(readGame(text).game.words);
      for (const { clause, path, value } of partsOf(text).flatMap(({ phrases }) => phrases))
        if (typeof value === 'string' && /amount|condition/.test(clause.field.kind))
          expect(readFormula(value, clause.field, settingAt({ root, path })), value).toHaveProperty('words');
    }
  });

  it('keep a key that they do not know, and rename within it', () => {
    const text = ANNOTATED.replace('need: 4 }', 'need: 4, luck: { if: unit.move > 2 } }');
    expect(partTitled(text, 'Fight: roll “hits”').strangers).toEqual(['luck']);
    expect(renamed(chosen(text, 'Score needed', 5), 'number', 'move', 'pace')).toContain(
      'need: 5, luck: { if: unit.pace > 2 } }',
    );
  });

  it('give a new order of play what it needs, and take away what it cannot have', () => {
    const tested = chosen(ANNOTATED, 'Who acts when', 'test');
    expect(tested).toContain('order: { kind: test, roll: { dice: 2 }, passes: roll >= 5 }');
    expect(chosen(tested, 'Who acts when', 'units')).toContain('order: { kind: units }');
  });

  it('turn cells into inches', () => {
    const { game } = readGame(chosen(ANNOTATED, 'Kind of ground', 'open'));
    expect([game.table, game.troops[1].numbers.get('move')]).toEqual([{ width: 33, depth: 24 }, 12]);
  });

  it('add a number to every troop type', () => {
    expect(withNumber(ANNOTATED, ' nerve ')).toContain('fire power: 3, nerve: 0, tags: mounted }');
  });

  it('put a new result above the one that always holds', () => {
    const results = groupTitled(ANNOTATED, 'Results');
    const { text, path } = withPart(ANNOTATED, results, results.list.presets(results.owner)[1]);
    expect([path.at(-1), readGame(text).warnings]).toEqual([1, []]);
  });

  it('offer nothing that gives a sound game a fault', () => {
    for (const text of [ANNOTATED, ELABORATE, SHELF[0]]) {
      for (const group of groupsOf(text))
        for (const preset of group.list.presets(group.owner))
          expect(faultsOf(withPart(text, group, preset).text), `${group.path}: ${preset.words}`).toEqual([]);
      for (const part of partsOf(text))
        for (const offer of part.offers.filter(({ key }) => key.at(-1) !== 'looks'))
          expect(
            faultsOf(withClause(text, part, offer, offer.starts)),
            `${part.title}: ${offer.offer}`,
          ).toEqual([]);
    }
  }, 120_000);

  it('keep every comment through any run of edits, whatever faults they make', async () => {
    const step = (text, [kind, a, b]) => {
      const pick = (all, lot) => all[lot % all.length];
      const [part, group] = [pick(partsOf(text), a), pick(groupsOf(text), a)];
      if (kind === 0) {
        const preset = pick(group.list.presets(group.owner), b);
        return preset ? withPart(text, group, preset).text : text;
      }
      if (kind === 1) return group.parts.length > 1 ? withPartLowered(text, group.parts[0]) : text;
      const clause = pick([...part.offers, ...part.phrases.map((it) => it.clause)], b);
      if (!clause) return text;
      const { field } = clause;
      const value =
        field.kind === 'choice'
          ? pick(field.choices, a)[0]
          : field.kind === 'names'
            ? namesOf(field.of, part).slice(0, 1)
            : pick([3, 'min(1, 2)', 'no: such # thing'], a);
      const after = withClause(text, part, clause, value);
      if (value !== null && !Array.isArray(value))
        expect(
          partsOf(after)
            .flatMap((it) => it.phrases)
            .find((it) => it.path.join() === [...part.path, ...clause.key].join()).value,
        ).toBe(value);
      return after;
    };
    await fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(4), fc.nat(), fc.nat()), { minLength: 1, maxLength: 8 }),
        (steps) => {
          const text = steps.reduce(step, ANNOTATED);
          for (const comment of ANNOTATED.match(/# (?!first).*/g)) expect(text).toContain(comment);
          expect(faultsOf(text).filter((message) => message.includes('YAML'))).toEqual([]);
        },
      ),
      { seed: 2, numRuns: 60 },
    );
  }, 120_000);
});

describe('a new name', () => {
  it('is told from a longer one that begins with it', () => {
    expect(renamed(ANNOTATED, 'number', 'fire', 'long shot')).toContain(
      'dice: unit.fire power + unit.long_shot,',
    );
    expect(renamed(ANNOTATED, 'number', 'fire power', 'might')).toContain('dice: unit.might + unit.fire,');
  });

  it('carries through every use of anything, and comes back the same', () => {
    for (const text of [ANNOTATED, ELABORATE, SHELF[0]]) {
      const parts = groupsOf(text).flatMap(({ list, parts }) =>
        list.names ? parts.map(({ name, path }) => [list.names, name, path]) : [],
      );
      const words = wordsIn(rootOf(text)).filter((word) => word.kinds[0] !== 'standing' && !isBare(word));
      for (const [kind, name, path] of [...parts, ...words.map((word) => ['tag', word.name, []])]) {
        const odd = kind === 'option' ? 'odd' : 'odd name';
        const after = renamed(text, kind, name, odd, path);
        expect(faultsOf(after), `${kind} ${name}`).toEqual([]);
        const back = renamed(after, kind, odd, name, [...path.slice(0, -1), odd]);
        expect(
          ruleChanges(text, back).filter(({ now }) => kind !== 'terrain' || !now.startsWith('is drawn')),
        ).toEqual([]);
      }
    }
  }, 120_000);

  it.each([
    ['troop', 'Riders', ' spearmen ', 'already means'],
    ['number', 'fire', 'strength', 'already means'],
    ['marker', 'shaken', 'cover', 'already means'],
    ['marker', 'shaken', '2 + 2', 'begins with a letter'],
    ['action', 'move', '  ', 'from 1 to 60'],
  ])('of the %s %s cannot be "%s"', (kind, name, to, why) => {
    expect(() => renamed(ANNOTATED, kind, name, to)).toThrow(why);
  });
});

describe('a list that is typed again', () => {
  it('carries a die’s new symbols into the formulas that read them', () => {
    const after = chosen(ELABORATE, 'Faces', ['foot', 'white flag', ['axe', 'axe'], 'blank']);
    expect(faultsOf(after)).toEqual([]);
    expect(after).toContain('reroll: white_flag');
    expect(after).toContain('loses: blows.axe, chooses: { stand: { loses: blows.white_flag }');
  });

  it('does not take a symbol that has gone for one that stays, or for a blank', () => {
    expect(chosen(ELABORATE, 'Faces', ['foot', 'blank', 'sword', 'foot'])).toContain('loses: blows.flag');
  });

  it('carries an option’s new choices into its formulas and its usual value', () => {
    const after = chosen(ELABORATE, 'Choices', ['sun', 'snow']);
    expect(faultsOf(after)).toEqual([]);
    expect(after).toContain('not option.weather.snow');
    expect(after).toContain('default: sun');
  });
});

it('gives an action another kind, and keeps the author’s words on it', () => {
  const actions = groupTitled(ANNOTATED, 'Actions');
  const made = remakingsOf(actions, actions.parts[1]).map(
    (preset) => readGame(withActionRemade(ANNOTATED, actions.parts[1], preset)).game.actions[1],
  );
  const { name, about } = readGame(ANNOTATED).game.actions[1];
  expect(about).toContain('Spears');
  expect(made).toMatchObject(['move', 'self'].map((kind) => ({ kind, name, about })));
});

it('names the modifier for a hill in English', () => {
  const { list, owner } = groupTitled(
    ANNOTATED.replace('  wood:', '  hill: { tags: high }\n  wood:'),
    'Modifiers',
  );
  expect(list.presets(owner).map(({ words }) => words)).toEqual(
    expect.arrayContaining(['on high ground', 'in cover']),
  );
});

it('finds a part in an earlier text by its name, or by its place if it has been renamed', () => {
  const earlier = ['move', 'fire', 'bombard'].map((name) => ({ name }));
  expect(counterpartOf(['move', 'bombard'], 1, earlier)).toBe(earlier[2]);
  expect(counterpartOf(['move', 'shoot', 'bombard'], 1, earlier)).toBe(earlier[1]);
  expect(counterpartOf(['move', 'charge', 'fire', 'bombard'], 1, earlier)).toBeUndefined();
});

describe('deleting', () => {
  it('says what uses a marker, takes it out of lists, and leaves formulas to be mended', () => {
    const markers = groupTitled(ANNOTATED, 'Markers');
    expect(usersOf({ ...markers.parts[0], kind: 'marker' })).toEqual({
      lists: ['Morale: result 1'],
      formulas: ['Fight: modifier “in cover”'],
      dependants: [],
    });
    expect(faultsOf(withoutPart(ANNOTATED, markers, markers.parts[0]))).toEqual([
      'Nothing is called "target.shaken".',
    ]);
  });

  it('takes with an action the reactions and the melee that cannot do without it', () => {
    const text = `${ANNOTATED}\nreactions:\n  riposte: { to: attack, use: fight }\nmelee: { attack: fight }\n`;
    const actions = groupTitled(text, 'Actions');
    const fight = actions.parts.find(({ name }) => name === 'fight');
    expect(faultsOf(text)).toEqual([]);
    expect(usersOf({ ...fight, kind: 'action' }).dependants).toEqual(['Riposte', 'Melee']);
    const after = withoutPart(text, actions, fight);
    expect(faultsOf(after)).toEqual([]);
    expect(after).not.toMatch(/reactions|melee/);
  });

  it('takes a troop type out of its armies', () => {
    const troops = groupTitled(ANNOTATED, 'Troops');
    expect(withoutPart(ANNOTATED, troops, troops.parts[1])).toContain('Raiders: { Spearmen: 4 }');
  });

  it.each(['Actions', 'Tests', 'Phases', 'Armies'])('the last of the %s leaves a sound game', (title) => {
    const group = groupTitled(ANNOTATED, title);
    expect(faultsOf(withoutPart(ANNOTATED, group, group.parts.at(-1)))).toEqual([]);
  });
});

it('completes a formula from its names or from its words', () => {
  const setting = settingAt({ root: rootOf(ANNOTATED), path: ['actions', 'fight', 'results', 0, 'when'] });
  const offered = (typed) => {
    const { from, suggestions } = completionsOf(typed, { kind: 'condition' }, setting);
    return typed.slice(0, from) + suggestions[0]?.text;
  };
  expect(['target in cover', 'flank or not shak', 'hits > target.fire_', 'unit moved'].map(offered)).toEqual([
    'target.cover',
    'flank or not unit.shaken',
    'hits > target.fire_power',
    'unit.moved',
  ]);
});

it('says what differs between two versions, and nothing of their layout', () => {
  const later = ANNOTATED.replace('points: 12', 'points: 14')
    .replace('hits >= 3 # seldom', 'hits >= 2')
    .replace('  wood:', '  hill: {}\n  wood:')
    .replace(', takes: morale', '');
  expect(ruleChanges(ANNOTATED, later).map(ruleChangeInWords)).toEqual([
    'Riders: “costs 12 points” is now “costs 14 points”.',
    'Hill: now “is easy to cross, hides nothing”.',
    'Fight: result 1: “if “hits” is at least 3” is now “if “hits” is at least 2”.',
    'Fight: result 1: no longer “the target takes the test morale”.',
  ]);
});

describe('the odds beside the form', () => {
  const question = { text: ANNOTATED, rule: 'fight', unit: 'Riders', target: 'Spearmen', circumstances: {} };

  it('follow the circumstances that the rule reads', () => {
    const { game } = readGame(ANNOTATED);
    expect(circumstancesOf(game, game.actions[1]).map(({ id }) => id)).toEqual([
      'target.cover',
      'target.shaken',
    ]);
    expect(ruleOdds(question)).toMatchObject({ dealt: 1.5, lines: [1 / 8, 7 / 8] });
    expect(ruleOdds({ ...question, circumstances: { 'target.cover': 1 } }).dealt).toBeCloseTo(1);
  });

  it('give the chance of an attempt, which the grid counts in', () => {
    const attempt = 'attempt: { when: not unit.engaged, roll: { dice: 1 }, passes: roll >= 5 }';
    const text = ANNOTATED.replace(/( +)range: contact/, `$1${attempt}\n$&`);
    const { game } = readGame(text);
    expect(circumstancesOf(game, game.actions[1]).map(({ id }) => id)).toContain('unit.engaged');
    expect(ruleOdds({ ...question, text })).toMatchObject({ attempt: expect.closeTo(1 / 3), dealt: 1.5 });
    expect(oddsAgainstAll({ ...question, text })[0].dealt).toBeCloseTo(0.5);
    expect(ruleOdds({ ...question, text, circumstances: { 'unit.engaged': 1 } }).attempt).toBeNull();
  });

  it('are none for troops that can never make the attack', () => {
    const text = ANNOTATED.replace('range: contact', 'range: unit.fire');
    expect(oddsAgainstAll({ ...question, text })).toEqual([null, null]);
    expect(oddsAgainstAll({ ...question, text, unit: 'Spearmen' })[0].dealt).toBeCloseTo(2.5 - 1 / 32);
  });
});
