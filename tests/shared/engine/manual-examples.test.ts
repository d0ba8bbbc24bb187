import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { compile } from '@shared/engine/compile';
import { readGame } from '@shared/engine/file/read-game';

const isMapping = (value) => value?.constructor === Object;

function merged(game, more) {
  if (!isMapping(game) || !isMapping(more)) return more;
  return {
    ...game,
    ...Object.fromEntries(Object.keys(more).map((key) => [key, merged(game[key], more[key])])),
  };
}

test('the manual’s game of blocks is sound with each of its examples added in turn', () => {
  const pages = ['marching-games', 'game-armies'].map((page) =>
    readFileSync(`docs/manual/${page}.md`, 'utf8'),
  );
  const examples = [...pages.join('').matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => parse(text));
  const whole = examples.reduce((game, example) => {
    const next = merged(game, example);
    const { faults, warnings } = readGame(stringify(next));
    expect([...faults, ...warnings]).toEqual([]);
    return next;
  }, {});
  const rules = compile(readGame(stringify(whole)).game, 'pike-and-shot@1');
  expect(rules.scenarios.map(({ id }) => id)).toEqual(['pike-and-shot-the-copse', 'pike-and-shot-mirror']);
  expect(rules.tests).toHaveProperty(['pike-and-shot.volley']);
});
