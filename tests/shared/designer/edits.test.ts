import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { edited, removing, setting } from '@shared/designer/document/edits';
import { asValue, valueAt } from '@shared/designer/document/values';
import { ANNOTATED } from '../../support/annotated-game';
import { MUSKET, rootOf, SHELF } from '../../support/designs';

describe('an edit changes only its own part of the text', () => {
  it.each([
    [setting(['troops', 'Riders', 'points'], 14), 'points: 12', 'points: 14'],
    [setting(['name'], 'Raid: the return'), 'Raid #', '"Raid: the return" #'],
    [setting(['ground', 'size', 1], 9), '[11, 8]', '[11, 9]'],
    [
      setting(['facing'], true, [
        'ground',
        'facing',
        'troops',
        'terrain',
        'markers',
        'turn',
        'actions',
        'tests',
        'armies',
      ]),
      'table\n',
      'table\nfacing: true\n',
    ],
    [setting(['troops', 'Guns'], { strength: 2 }), 'good?\n', 'good?\n  Guns: { strength: 2 }\n'],
    [setting(['turn', 'order', 'kind'], 'draw'), 'order: sides', 'order: { kind: draw }'],
    [setting(['turn', 'phases', 2], ['move']), '- [fight]\n', '- [fight]\n  - [move]\n'],
    [setting(['actions', 'move', 'distance'], 'min(2, unit.move)'), 'unit.move }', '"min(2, unit.move)" }'],
    [
      setting(['actions', 'fight', 'results', 1, 'when'], 'hits', ['when', 'target']),
      '- { target',
      '- { when: hits, target',
    ],
    [removing(['terrain', 'wood', 'closedTo']), 'closedTo: mounted, ', ''],
    [removing(['terrain', 'wood', 'tags']), ', tags: [cover]', ''],
    [removing(['turn', 'phases', 0]), '  - [move]\n', ''],
    [{ kind: 'rename', path: ['troops', 'Riders'], to: 'Horse' }, 'Riders:   {', 'Horse:    {'],
  ])('%j', (edit, from, to) => {
    expect(edited(ANNOTATED, [edit])).toBe(ANNOTATED.replace(from, to));
  });

  it('moves a line with its comments', () => {
    expect(edited(ANNOTATED, [{ kind: 'lower', path: ['actions', 'fight', 'results', 0] }])).toContain(
      'results:\n      - { target: { loses: hits } } # as a rule\n      # A rout.\n      - when: hits >= 3 # seldom\n',
    );
  });

  it('keeps the comments within a part that it writes afresh', () => {
    expect(edited('a:\n  b: 1 # one\n  # two\n  c: "# not"\nd: 2\n', [setting(['a'], 5)])).toBe(
      '# one\n# two\na: 5\nd: 2\n',
    );
  });

  it('fills an empty file, an empty key and empty brackets', () => {
    expect(edited('# Soon.\n', [setting(['name'], 'X')])).toBe('# Soon.\nname: X\n');
    expect(edited('markers: # none\nb: 1\n', [setting(['markers', 'hot'], {})])).toBe(
      'markers:\n  hot: {} # none\nb: 1\n',
    );
    expect(edited('a: { b: [] }\n', [setting(['a', 'b', 0], 'c')])).toBe('a: { b: [c] }\n');
  });

  it('leaves a JSON file JSON', () => {
    const json = JSON.stringify(parse(ANNOTATED), null, 2);
    const text = edited(json, [setting(['troops', 'Guns'], { tags: ['slow'] }), removing(['armies'])]);
    expect(JSON.parse(text).troops.Guns).toEqual({ tags: ['slow'] });
  });

  it('writes out an alias, and only where it would carry an edit somewhere else', () => {
    const text =
      'a: &foot { x: 1, y: 2 }\nb: *foot # same\nc: { <<: *foot, z: 3 }\nd: &other [1]\ne: *other\n';
    expect(edited(text, [setting(['b', 'x'], 5)])).toBe(text.replace('*foot #', '{ x: 5, y: 2 } #'));
    const { b, c } = parse(text, { merge: true });
    const without = edited(text, [removing(['a'])]);
    expect(parse(without)).toEqual({ b, c, d: [1], e: [1] });
    expect(without).toContain('e: *other');
    expect(parse(edited(text, [setting(['a', 'x'], 9)]))).toMatchObject({ a: { x: 9 }, b, c });
  });

  it('works round a slip in the YAML, and refuses a text of which nothing can be made out', () => {
    const slipped = ANNOTATED.replace('{ fear: { dice: 2 } }', '{ fear: { dice: 2 }');
    expect(edited(slipped, [setting(['name'], 'Foray')])).toBe(slipped.replace('Raid #', 'Foray #'));
    for (const text of ['just some words', 'a: *nowhere'])
      expect(() => edited(text, [setting(['name'], 'X')])).toThrow('cannot be changed until');
  });
});

it('reads back any value that is set anywhere, and loses no comment', async () => {
  const placesIn = (value, path = []) =>
    value instanceof Map || Array.isArray(value)
      ? [...value.entries()].flatMap(([key, inner]) => [[...path, key], ...placesIn(inner, [...path, key])])
      : [];
  const awkward = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('true', '12', '1e3', 'a: b', 'a #b', 'null', 'x\ny', '- 1', 'a ', '*x', ''),
  );
  const scalar = fc.oneof(awkward, fc.integer(), fc.boolean());
  const value = fc.oneof(
    scalar,
    fc.array(scalar),
    fc.array(fc.record({ name: awkward, of: fc.array(scalar) })),
    fc.dictionary(fc.stringMatching(/^[a-z][a-z :#]{0,5}$/), scalar),
  );
  await fc.assert(
    fc.property(
      fc.constantFrom(ANNOTATED, ANNOTATED, MUSKET, ...SHELF),
      fc.nat(),
      value,
      (text, pick, plain) => {
        const places = placesIn(rootOf(text));
        const path = places[pick % places.length];
        const after = edited(text, [setting(path, plain)]);
        expect(valueAt(rootOf(after), path)).toEqual(asValue(plain));
        for (const comment of text.match(/# (?!first).*/g) ?? []) expect(after).toContain(comment);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});
