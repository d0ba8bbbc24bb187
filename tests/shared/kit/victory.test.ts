import { expect, test } from 'vitest';
import { verdictOf } from '@shared/kit/victory';

const army = (side, more) => ({
  side,
  strength: 32,
  lost: 0,
  left: 0,
  broken: false,
  fallenHeroes: [],
  onTable: [],
  ...more,
});
const BREAK = { kind: 'break' };
const HILL = { kind: 'hold', name: 'Hill', at: { x: 10, y: 10 }, radius: 3, points: 1 };
const onHill = { onTable: [{ x: 10, y: 13, facing: 0, width: 3, depth: 2 }] };
const won = (winner, reason) => ({ winner, reason });

test.each([
  ['goes on', [BREAK], { lost: 5 }, {}, false, null],
  ['is lost by breaking', [BREAK], { broken: true }, {}, false, won('b', 'broken')],
  ['is fought to the last without that term', [], { broken: true }, {}, false, null],
  ['is lost with the last stand', [], { lost: 32 }, {}, false, won('b', 'broken')],
  [
    'goes by losses if both break',
    [BREAK],
    { broken: true, lost: 16 },
    { broken: true, lost: 17 },
    false,
    won('a', 'losses'),
  ],
  ['goes by objectives before losses', [HILL], { ...onHill, lost: 9 }, {}, true, won('a', 'objectives')],
  ['gives a contested place to nobody', [HILL], onHill, onHill, true, won(null, 'level')],
  ['compares shares, not stands', [], { lost: 6 }, { lost: 4, strength: 16 }, true, won('a', 'losses')],
  [
    'is won by leaving',
    [{ kind: 'leave', side: 'a', edge: 'north', share: 0.25 }],
    { left: 8 },
    {},
    false,
    won('a', 'left'),
  ],
  [
    'is won by a kill',
    [{ kind: 'kill', side: 'a', hero: 'x' }],
    {},
    { fallenHeroes: ['x'] },
    false,
    won('a', 'hero'),
  ],
  [
    'is not won by the wrong kill',
    [{ kind: 'kill', side: 'a', hero: 'x' }],
    {},
    { fallenHeroes: ['y'] },
    false,
    null,
  ],
  [
    'is lost with a ward',
    [{ kind: 'protect', side: 'a', points: 1 }],
    { fallenHeroes: ['x'] },
    {},
    false,
    won('b', 'hero'),
  ],
  [
    'is won by keeping him',
    [{ kind: 'protect', side: 'a', points: 1 }],
    { lost: 9 },
    {},
    true,
    won('a', 'objectives'),
  ],
  [
    'is won by lasting',
    [{ kind: 'survive', side: 'b', points: 1 }],
    {},
    { lost: 9 },
    true,
    won('b', 'objectives'),
  ],
])('a battle %s', (_, terms, a, b, atLimit, verdict) => {
  expect(verdictOf(terms, [army('a', a), army('b', b)], atLimit)).toEqual(verdict);
  expect(verdictOf(terms, [army('b', b), army('a', a)], atLimit)).toEqual(verdict);
});
