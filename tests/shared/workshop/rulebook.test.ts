import { describe, expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { rulebookMarkdown } from '@shared/report/rulebook-markdown';
import { rulebooks } from '@shared/report/rulebooks';
import { toSvg } from '@shared/scene/svg';
import { chaptersOf, inForce, isFound, plainText, sectionsOf } from '@shared/workshop/rulebook';

test.each(rulebooks(BUILT_IN_GAMES))('docs/rules/$id.md is the text that the window shows', async (book) => {
  await expect(rulebookMarkdown(book)).toMatchFileSnapshot(`../../../docs/rules/${book.id}.md`);
});

describe.each(BUILT_IN_GAMES.ruleSets)('$name', (rules) => {
  test('every option and every roll has its paragraph', () => {
    expect(chaptersOf(rules).find(({ title }) => title === 'Other options')).toBeUndefined();
    expect(Object.keys(rules.rolls)).toEqual(
      expect.arrayContaining(rules.rulebook.flatMap(({ rolls = [] }) => rolls)),
    );
    expect(rules.rulebook.flatMap(({ rolls = [] }) => rolls)).toEqual(
      expect.arrayContaining(Object.keys(rules.rolls)),
    );
  });

  test('it is illustrated', () => {
    const pictures = rules.rulebook.flatMap(({ figure }) => figure?.(inForce(rules, {})).picture ?? []);
    expect(pictures.length).toBeGreaterThan(0);
    for (const { shapes, bounds } of pictures) expect(toSvg(shapes, bounds)).not.toMatch(/NaN|undefined/);
  });
});

const sectionIn = (id, paragraph, options) =>
  sectionsOf(BUILT_IN_GAMES.ruleSet(id), options).find((it) => it.paragraph.id === paragraph);

test('a paragraph shows the number in force, and marks it', () => {
  const { gapFill, houseRules } = sectionIn('ancients', 'shooting', { bowRange: 16 });
  expect(plainText(gapFill)).toContain('Bows reach 16", slings 8"');
  expect(gapFill.filter(({ changed }) => changed)).toEqual([{ text: '16', changed: true }]);
  expect(houseRules).toMatchObject([{ name: 'Bow range', text: '16, in place of 12.' }]);
  expect(plainText(sectionIn('ancients', 'victory', { breakAt: 0.35 }).gapFill)).toContain('lost 35% of');
  expect(plainText(sectionIn('chariots', 'finish', { deadHeats: true }).gapFill)).toContain(
    'share the place',
  );
});

test('an added rule and a new spell stand with their paragraphs, where a search finds them', () => {
  const options = {
    addedRules: [{ name: 'Zeal', test: 'madison-hill.hit', troops: 'horse', state: 'charging' }],
    spells: [{ name: 'Meteor', price: 11, firepower: 60 }],
  };
  const found = (words) =>
    sectionsOf(BUILT_IN_GAMES.ruleSet('madison-hill'), options)
      .filter((it) => isFound(it, words))
      .map(({ paragraph }) => paragraph.id);
  expect(found(' ZEAL horse')).toEqual(['melee']);
  expect(found('meteor')).toEqual(['wizardry']);
  const [{ rows }] = sectionIn('madison-hill', 'wizardry', options).tables;
  expect(rows.filter(({ changed }) => changed)).toEqual([
    { cells: ['Meteor', 'Cast on 11+, in sight. Firepower 60.'], changed: true },
  ]);
});
