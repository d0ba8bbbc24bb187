import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIGURE_NAMES } from '@shared/engine/shown/figures';
import { randomGameText } from '../../support/random-games';
import { richGameText } from '../../support/rich-games';
import { spoiled } from '../../support/spoiled-games';
import { attack, EXAMPLES, exampleText, gameText, MOVE } from '../../support/written';
import { problemsWith } from '../../support/written-trial';

test('every generated game reads, prints, gives odds and plays', () => {
  for (let number = 0; number < 45; number++)
    expect(problemsWith(randomGameText('any', number)), `game ${number}`).toEqual({
      accepted: true,
      problems: [],
    });
});

test('so does every one that has further parts, in any mixture', () => {
  for (let number = 0; number < 24; number++)
    expect(problemsWith(richGameText('any', number)), `game ${number}`).toEqual({
      accepted: true,
      problems: [],
    });
});

test('a spoiled file gets faults that are in order, or else is a game that works', () => {
  const tried = Array.from({ length: 300 }, (_, number) =>
    problemsWith(
      spoiled(
        number % 2 ? exampleText(EXAMPLES[number % 3]) : richGameText('fuzz', number / 2),
        `s${number}`,
      ),
    ),
  );
  expect(tried.flatMap(({ problems }) => problems)).toEqual([]);
  expect(tried.filter(({ accepted }) => accepted).length).toBeGreaterThan(50);
  expect(tried.filter(({ accepted }) => !accepted).length).toBeGreaterThan(50);
});

test.each([
  ['a move of a million inches', exampleText('spearpoint').replace('move: 8', 'move: 1000000'), true],
  ['a formula that is only "not"', exampleText('hedgerows').replace('when: unit.pinned', 'when: not'), false],
  [
    'a roll called "constructor"',
    gameText({
      actions: { go: MOVE, hit: attack([{ target: { loses: 1 } }], { rolls: { constructor: {} } }) },
    }),
    true,
  ],
  ['a mapping as a key', exampleText('hedgerows').replace('kind: self', '{ kind: self }: 1'), false],
  ['a mapping as the format', exampleText('hedgerows').replace('format: 1', 'format: { a: 1 }'), false],
])('%s, which once went wrong', (_, text, accepted) => {
  expect(problemsWith(text)).toEqual({ accepted, problems: [] });
});

test('the tutorial’s game plays at both its stages', () => {
  const page = readFileSync('docs/manual/own-games.md', 'utf8');
  const [first, archers, shoot, morale] = [...page.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
  const second = first
    .replace('terrain:', `${archers}terrain:`)
    .replace('victory:', `${shoot}${morale}victory:`)
    .replace('Riders: 2', 'Riders: 2, Archers: 2');
  expect(first.trim().split('\n')).toHaveLength(20);
  expect([first, second].map(problemsWith)).toEqual(Array(2).fill({ accepted: true, problems: [] }));
});

test('the reference names every figure', () => {
  const page = readFileSync('docs/manual/game-files.md', 'utf8');
  expect(FIGURE_NAMES.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
