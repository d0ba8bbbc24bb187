import { expect, test } from 'vitest';
import { madisonHill as rules, orderBarred } from '@shared/games/madison-hill';
import { narrate } from '@shared/games/madison-hill/narration';
import { orderToLeave } from '@shared/games/madison-hill/planning';
import { changed, field, moved, north, south, unit } from '../../support/madison-hill';

const armies = (them = 'spearmen') => [
  south('us', 'swordsmen', 36, 28, { hero: 'captain' }),
  north('them', them, 36, 20),
];

test('only secret orders call for a curtain', () => {
  const hides = (phase, secretOrders) =>
    rules.tabletop.hidesChoices(field(armies(), { phase, options: { secretOrders } }));
  expect(['deployment', 'orders', 'magic'].filter((phase) => hides(phase, true))).toEqual(['orders']);
  expect(hides('orders', false)).toBe(false);
});

test('a hero can leave a regiment that has its back to the edge', () => {
  const state = field([
    south('us', 'swordsmen', 36, 45.5, { hero: 'captain' }),
    north('them', 'spearmen', 36, 5),
  ]);
  const hero = unit(state, 'captain');
  expect(orderBarred(state, hero, orderToLeave(state, hero))).toBeNull();
});

test('a regiment in melee is shown no move or charge', () => {
  const labels = (state) => rules.tabletop.ranges(state, 'us').map(({ label }) => label);
  expect(labels(field(armies()))).toEqual(['Move', 'Charge']);
  expect(labels(moved(field(armies())).state)).toEqual([]);
});

test.each([
  ['spearmen', ', threatening Retreat'],
  ['skeletons', ', and a test of Courage'],
  ['treant', ''],
])('a volley at %s is told with only the threat that can come true', (them, threat) => {
  const state = changed(field(armies(them)), 'them', { name: 'The Foe' });
  const shot = { unit: 'us', target: 'them', power: null, firepower: 40, vigor: 12, column: '3:1' };
  expect(narrate({ type: 'volleyShot', ...shot, damage: 2, threat: 'retreat', rolls: [] }, state).text).toBe(
    `us shoot at the Foe (40 against 12, 3:1): 2 damage${threat}.`,
  );
});

test('two regiments that run into each other are not told twice over', () => {
  let state = field(armies());
  const told = moved(state).events.map((event) => {
    const line = narrate(event, state);
    state = rules.evolve(state, event);
    return line?.text;
  });
  expect(told).toEqual(['Both sides move.', 'us close with them.', 'them meet the charge of us.']);
});
