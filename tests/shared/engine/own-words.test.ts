import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { compile } from '@shared/engine/compile';
import { readGame } from '@shared/engine/file/read-game';
import { musket } from '@shared/games/musket';
import { paragraphIn } from '@shared/kit/rulebook';
import { rulebookMarkdown } from '@shared/report/rulebook-markdown';
import { ancients, fight, ground, north, south, table } from '../../support/ancients';
import { ANCIENTS, MUSKET } from '../../support/designs';

function copyWith(text, from, to) {
  expect(text).toContain(from);
  const { game, warnings } = readGame(text.replace(from, to));
  const rules = compile(game, 'copy');
  return { rules, warnings, book: rulebookMarkdown(rules, {}) };
}

describe('the rulebook of a copy', () => {
  test.each([
    ['a troop type', 'arm: chariots, fightValue: 5', 'arm: chariots, fightValue: 3'],
    ['a roll', 'dice: unit.abreast, need', 'dice: 2 * unit.abreast, need'],
    ['the turn', 'tests: morale, says', 'tests: [morale, missiles], says'],
    ['terrain', 'marsh:    { move: double', 'marsh:    { move: closed'],
    ['when it is won', 'judged: as a turn ends', 'judged: at once'],
  ])('gives way to the standard words, with its lessons, after a change to %s', (_, from, to) => {
    const { rules, warnings, book } = copyWith(ANCIENTS, from, to);
    expect(book).not.toContain('Chariots are two stands');
    expect(book).toMatch(/Movement.*Units are given their orders: “move”/);
    expect([rules.game.lessons, rules.scenarios.filter(({ lesson }) => lesson)]).toEqual([[], []]);
    expect(paragraphIn(rules.rulebook, 'elephants').title).toBe('Move');
    expect(warnings.map(({ path }) => path)).toContainEqual(['wording', 'writtenFor']);
  });

  test.each([
    ['its name', 'name: Simple Ancients', 'name: Mine', 'Bows reach 12"'],
    ['an option', 'name: Bow range, default: 12', 'name: Bow range, default: 15', 'Bows reach 15"'],
    ['the log', 'says: The missiles fly.', 'says: Loose!', 'Bows reach 12"'],
    ['capitals', 'order: initiative', 'order: Initiative', 'Bows reach 12"'],
    ['a dash', 'lost - enemyLost', 'lost – enemyLost', 'Bows reach 12"'],
    ['a price', 'Elephant:       { ', 'Elephant: { points: 9, ', 'Bows reach 12"'],
    ['an army', 'Hastati: Legionaries', 'Hastati: Peltasts', 'Bows reach 12"'],
  ])('stays after a change to %s', (_, from, to, words) => {
    const { warnings, book } = copyWith(ANCIENTS, from, to);
    expect(warnings).toEqual([]);
    expect(book).toContain(words);
  });

  test('stays when the file is laid out afresh', () => {
    expect(readGame(JSON.stringify(parse(MUSKET))).warnings).toEqual([]);
  });

  test('comes back with the mark that the warning gives', () => {
    const changed = MUSKET.replace('least: 0.9', 'least: 2');
    const [mark] = /writtenFor: [\w-]+/.exec(readGame(changed).warnings[0].suggestion);
    const { warnings, book } = copyWith(changed, /writtenFor: .*/.exec(MUSKET)[0], mark);
    expect(warnings).toEqual([]);
    expect(book).toContain('A stand is many men');
  });
});

test('a campaign’s card names a unit’s missile', () => {
  const { enrol, rateUnit } = ancients.campaignSupport;
  const missileOf = (troop) =>
    rateUnit(enrol({ id: 'a', name: 'A', troop, quality: 'regular' }).unit).find(
      ({ label }) => label === 'Missile',
    );
  expect(['archers', 'warriors'].map(missileOf)).toEqual([{ label: 'Missile', value: 'Bow' }, undefined]);
});

test('a new officer is a colonel', () => {
  expect(musket.load().armoury.heroesFor()).toMatchObject([{ name: 'Colonel' }]);
});

test.each([
  ['wood', 'good'],
  ['hill', 'good'],
  ['marsh', 'bad'],
  ['road', undefined],
])('a unit’s card has a %s in the tone %s', (kind, tone) => {
  const state = table([south('a', 'warriors', 10, 26), north('b', 'warriors', 30, 8)], {
    terrain: [ground(kind, 10, 26, 10, 10)],
  });
  expect(ancients.tabletop.card(state, 'a').states.map((it) => it.tone)).toEqual([tone]);
});

test('the log says that a unit with no room to retreat loses a stand in the crush', () => {
  const state = table([
    south('a', 'warriors', 10, 20),
    north('b', 'warriors', 10, 18),
    south('c', 'warriors', 10, 22),
  ]);
  const { events } = fight(state, [1, 1, 6, 1, 3]);
  const crushed = events.findLast(({ type }) => type === 'strengthLost');
  expect(ancients.narrate(crushed, state).text).toMatch(/ lose 1 stand in the crush\.$/);
});
