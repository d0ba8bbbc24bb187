import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/core/dice/dice';
import { checked } from '@shared/core/schemas';
import { redeployed } from '@shared/kit/line';
import { foesOf } from '@shared/kit/melee';
import { isWithin } from '@shared/space/block';
import { act, advance, ancients, DEFAULTS, move, north, south, table, unit } from '../../support/ancients';

const ARMY_LISTS = ancients.armoury.lists;
const setupOf = (id) => ancients.scenarios.find((scenario) => scenario.id === id).setup;
const mirror = setupOf('ancients-mirror');
const withUnits = (setup, units) => ({ ...setup, armies: [{ ...setup.armies[0], units }, setup.armies[1]] });

test('all the content passes the schemas that check a file', () => {
  for (const { units } of ARMY_LISTS)
    expect(
      ancients.schemas.setup.parse(withUnits({ ...mirror, victory: [] }, units)).armies[0].units,
    ).toHaveLength(8);
  for (const { setup } of ancients.scenarios) expect(ancients.schemas.setup.parse(setup)).toEqual(setup);
  expect(ARMY_LISTS).toHaveLength(10);
});

test.each(ancients.scenarios)('any army can be dropped into $id', ({ setup }) => {
  for (const list of ARMY_LISTS) {
    const units = list.units.map(({ name, troop, quality }) => ({ id: name, name, troop, quality }));
    const state = ancients.start(withUnits(setup, units), DEFAULTS);
    expect(units.every(({ id }) => isWithin(unit(state, id), setup.armies[0].zone))).toBe(true);
  }
});

test('the mirror armies stand alike, half a turn apart', () => {
  const { units } = ancients.start(mirror, DEFAULTS);
  const turned = units.slice(0, 8).map(({ x, y }) => [48 - x, 36 - y].map((it) => expect.closeTo(it, 1)));
  expect(units.slice(8).map(({ x, y }) => [x, y])).toEqual(turned);
});

test.each([
  [[{ troop: 'tanks' }], /no troop type "tanks"/],
  [[{ troop: 'chariots', stands: 3 }], /at most 2 stands/],
  [[{}, {}], /share the id/],
  [[{ at: { x: 60, y: 5, facing: 0 } }], /cannot start/],
  [Array.from({ length: 59 }, (_, index) => ({ id: `u${index}`, troop: 'heavy-cavalry' })), /no room/],
])('a setup that cannot be played is refused with the cause (%#)', (changes, cause) => {
  const units = changes.map((change) => ({
    id: 'a',
    name: 'A',
    troop: 'warriors',
    quality: 'levy',
    ...change,
  }));
  expect(() => ancients.start(withUnits(mirror, units), DEFAULTS)).toThrow(cause);
});

test('a victory term must name a side of the battle', () => {
  const victory = [{ kind: 'survive', side: 'east', points: 1 }];
  expect(() => checked(ancients.schemas.setup, { ...mirror, victory }, 'The scenario')).toThrow(
    /no side "east"/,
  );
});

test('deployment keeps to the zone, and a drag slides along its border', () => {
  const state = ancients.start(mirror, DEFAULTS);
  const placements = [{ unit: 'south-guard', to: { x: 5, y: 20, facing: 0 } }];
  expect(() => act(state, { type: 'deploy', placements })).toThrow('outside-zone');
  const slid = redeployed(state, [unit(state, 'south-guard')], { x: 5, y: 20 }, 90);
  expect(unit(act(state, { type: 'deploy', placements: slid }), 'south-guard')).toMatchObject({
    x: 5,
    y: 29.5,
    facing: 90,
  });
});

test('reinforcements come on by their edge on their turn, and are listed even if they never do', () => {
  const state = ancients.start(setupOf('the-persian-gates'), DEFAULTS);
  const id = 'persians-bactrian-horse';
  const after = (turn) =>
    ancients.step({ ...state, turn, waiting: [] }, seededDice('x')).reduce(ancients.evolve, state);
  expect(ancients.tabletop.card(after(1), id).states[0].text).toBe('Due on turn 3');
  expect(unit(after(2), id)).toMatchObject({ status: 'fighting', facing: 90 });
  expect(ancients.outcome(state).casualties).toContainEqual(
    expect.objectContaining({ rosterId: id, lost: 0 }),
  );
});

describe('the umpire', () => {
  const state = table([south('a', 'warriors', 24, 20), north('z', 'archers', 24, 14)]);
  const edited = (from, edit) => ancients.edit(from, edit).events.reduce(ancients.evolve, from);

  test('squares up a unit put down on an enemy', () => {
    const after = edited(state, { type: 'placeUnit', unit: 'a', to: { x: 24.4, y: 15.6, facing: 10 } });
    expect(foesOf(after, unit(after, 'a')).map(({ id }) => id)).toEqual(['z']);
  });

  test('alters strength within the size of the unit, and adds units', () => {
    expect(unit(edited(state, { type: 'setStrength', unit: 'a', strength: 2 }), 'a')).toMatchObject({
      strength: 2,
      fielded: 4,
    });
    const entry = { id: 'e', name: 'Surus', troop: 'elephant', quality: 'levy' };
    const added = edited(state, { type: 'addUnit', side: 'south', entry });
    expect(ancients.edit(added, { type: 'setStrength', unit: 'e', strength: 4 }).refusal.code).toBe(
      'over-strength',
    );
  });

  test('withdraws the question of an evade when the charger is removed', () => {
    const after = edited(move(state, 'a', advance(5)), { type: 'removeUnit', unit: 'a' });
    expect(ancients.pending(after)).toEqual({ kind: 'step' });
  });
});
