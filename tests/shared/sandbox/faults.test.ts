import { expect, test } from 'vitest';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { withArrival } from '@shared/sandbox/army-edits';
import { withArmy } from '@shared/sandbox/draft';
import { withPose, withTerrain, withZone } from '@shared/sandbox/edits';
import { faultsOf, requirePlayable } from '@shared/sandbox/faults';
import { patch, plot, ribbon } from '@shared/space/outlines';
import { opening, room } from '@shared/space/rooms';
import { idOf, plainDraft, sceneOf } from '../../support/sandbox';

const RIVER = { kind: 'river', name: 'the Po', outline: ribbon(2, [0, 18], [48, 18]) };
const FORD = { kind: 'ford', outline: plot(10, 18, 6, 4) };
const BRIDGE = { kind: 'bridge', outline: plot(36, 18, 4, 3) };

const laid =
  (...terrain) =>
  (setup) =>
    withTerrain(setup, terrain);
const put = (name, x, y) => (setup) => withPose(sceneOf(setup), idOf(setup, name), { x, y, facing: 0 });
const term = (added) => (setup) => ({ ...setup, victory: [...setup.victory, added] });
const faultsAfter = (...changes) =>
  faultsOf(
    BUILT_IN_GAMES,
    plainDraft((setup) => changes.reduce((it, change) => change(it), setup)),
  );

test('a river that has a bridge is no fault', () => {
  expect(faultsAfter(laid(RIVER, BRIDGE), put('Spartans', 36, 18))).toEqual([]);
});

test('a door is remarked on only when it is in no wall', () => {
  const stray = opening('door', { x: 30, y: 18 }, 90);
  expect(faultsAfter(laid(...room(10, 18, 6, 4, 'dwdw'), stray))).toMatchObject([
    { message: 'The door is not in the wall of a room.', part: { index: 5 }, advice: true },
  ]);
});

test.each([
  [[laid(RIVER, BRIDGE), put('Spartans', 20, 19)], 'Spartans: standing in the Po.', 'unit', { x: 20, y: 19 }],
  [
    [laid({ kind: 'wood', outline: patch(24, 18, 8, 6) }), put('War Chariots', 24, 18)],
    'War Chariots: standing in the wood, which it cannot enter.',
    'unit',
    { x: 24, y: 18 },
  ],
  [[put('Spartans', 9, 18), put('Boii', 10, 18)], 'Boii: on top of Spartans.', 'unit', { x: 10, y: 18 }],
  [[put('Spartans', 47.5, 18)], 'Spartans: off the table.', 'unit', { x: 47.5, y: 18 }],
  [
    [(setup) => withArmy(setup, 1, { units: [] })],
    'Gauls: no units start on the table.',
    'zone',
    { x: 24, y: 4 },
  ],
  [
    [(setup) => withZone(setup, 0, { x: 2, y: 30, width: 8, depth: 2 })],
    'Greeks: the zone has no room for 6 units.',
    'zone',
    { x: 6, y: 31 },
  ],
  [
    [(setup) => withArmy(setup, 0, { zone: { x: 10, y: 28, width: 44, depth: 8 } })],
    'Greeks: the zone runs off the table.',
    'zone',
    { x: 32, y: 32 },
  ],
  [
    [
      laid({
        kind: 'marsh',
        outline: [
          { x: 10, y: 14 },
          { x: 14, y: 18 },
          { x: 14, y: 14 },
          { x: 10, y: 18 },
        ],
      }),
    ],
    'The outline of the marsh crosses itself.',
    'feature',
    { x: 12, y: 16 },
  ],
  [
    [term({ kind: 'hold', name: 'The well', at: { x: 60, y: 9 }, radius: 3, points: 1 })],
    'The well: off the table.',
    'term',
    { x: 60, y: 9 },
  ],
  [
    [term({ kind: 'kill', side: 'south', hero: 'unit-1-hero' })],
    'A victory term is to kill a hero, but he is not in the army of Gauls.',
    'term',
    undefined,
  ],
  [[laid(RIVER)], /^The armies cannot reach each other/, undefined, { x: 24, y: 18 }],
  [
    [laid(RIVER, { kind: 'ford', outline: plot(10, 18, 1.5, 4) })],
    /^The armies cannot reach/,
    undefined,
    { x: 24, y: 18 },
  ],
])('fault %#: $1', (changes, message, kind, at) => {
  const [fault, ...others] = faultsAfter(...changes);
  expect(fault.message).toMatch(message);
  expect([fault.part?.kind, fault.at, fault.advice, others]).toEqual([kind, at, undefined, []]);
});

test('chariots with only a ford to cross by, and reinforcements who come too late, are advice', () => {
  const late = (setup) => ({ ...withArrival(setup, idOf(setup, 'Boii'), 'new'), turnLimit: 2 });
  const draft = plainDraft((setup) => late(laid(RIVER, FORD)(setup)));
  expect(faultsOf(BUILT_IN_GAMES, draft)).toMatchObject([
    { message: 'Gauls: the reinforcements of turn 3 come after the last turn.', advice: true },
    { message: 'War Chariots: no way wide or open enough to the enemy.', advice: true },
  ]);
  expect(() => requirePlayable(BUILT_IN_GAMES, 'The Po', draft)).not.toThrow();
});
