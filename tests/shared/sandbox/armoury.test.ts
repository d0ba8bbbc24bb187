import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startingState } from '@shared/core/match/loop';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { deployedArmies } from '@shared/sandbox/deployed-armies';
import { checkedDraft, draftOf } from '@shared/sandbox/draft';
import { faultsOf, stopsPlay } from '@shared/sandbox/faults';
import { review } from '@shared/sandbox/pictures';
import { quickBattle } from '@shared/sandbox/quick-battle';
import { armyInWords, checkedRoster, enlisted, recruit, rosterFrom } from '@shared/sandbox/roster';
import { armoury as ancients, listOf } from '../../support/sandbox';
import { fieldsOf } from '@shared/core/fields';

const posesOf = (units) => Object.fromEntries(units.map(({ id, x, y, facing }) => [id, { x, y, facing }]));

describe.each(BUILT_IN_GAMES.battleGames)('the armoury of $id', (rules) => {
  const { armoury } = rules;

  test('every list, troop type and ready hero can be kept in a roster', () => {
    const led = armoury.troops.flatMap((unit) => armoury.heroesFor(unit).map((hero) => ({ ...unit, hero })));
    for (const units of [
      ...armoury.lists.map((list) => list.units),
      ...[...armoury.troops, ...led].map((unit) => [unit]),
    ]) {
      const roster = rosterFrom(BUILT_IN_GAMES, rules.id, { side: armoury.lists[0].side, units });
      expect(checkedRoster(BUILT_IN_GAMES, roster)).toEqual(roster);
      expect(Math.min(...roster.units.map((unit) => armoury.worth(unit)))).toBeGreaterThan(0);
    }
  });

  test('its form has a field for every member of an entry but its id', () => {
    const covers = (fields, holder) =>
      Object.entries(holder).every(([key, value]) => {
        const field = fields.find((it) => it.key === key);
        return key === 'id' || (field && (field.kind !== 'group' || covers(field.fields, value)));
      });
    const units = enlisted(
      armoury,
      armoury.lists.flatMap((list) => list.units),
      [],
    );
    expect(units.filter((unit) => !covers(fieldsOf(armoury.schema), unit))).toEqual([]);
  });

  test.each(rules.scenarios)(
    'a copy of $id can be played, and shows its units where the rules put them',
    (scenario) => {
      const draft = checkedDraft(BUILT_IN_GAMES, draftOf(BUILT_IN_GAMES, scenario));
      expect(faultsOf(BUILT_IN_GAMES, draft).filter(stopsPlay)).toEqual([]);
      const { units } = startingState(rules, draft);
      expect(units).toEqual(startingState(rules, scenario).units);
      expect(posesOf(deployedArmies(armoury, draft.setup).standing)).toEqual(
        posesOf(units.filter(({ status }) => status === 'fighting')),
      );
    },
  );

  test('any two lists can fight on any random table, and no unit is cut off', async () => {
    const lists = fc.constantFrom(...armoury.lists);
    await fc.assert(
      fc.property(fc.string(), lists, lists, (seed, south, north) => {
        const { draft } = quickBattle(BUILT_IN_GAMES, rules.id, [south, north], seed);
        expect(
          faultsOf(BUILT_IN_GAMES, checkedDraft(BUILT_IN_GAMES, draft)).filter(
            (fault) => stopsPlay(fault) || fault.at,
          ),
        ).toEqual([]);
      }),
      { seed: 4, numRuns: 30 },
    );
  });

  test('an army that fights itself is told apart, and stands the same at both edges', () => {
    const [list] = armoury.lists;
    const { setup } = quickBattle(BUILT_IN_GAMES, rules.id, [list, list], 'twins').draft;
    const [south, north] = setup.armies.map(({ side }) => side);
    for (const key of ['id', 'name', 'colour', 'emblem']) expect(north[key]).not.toBe(south[key]);
    const { standing } = deployedArmies(armoury, setup);
    list.units.forEach((_, index) => {
      const [a, b] = [standing[index], standing[index + list.units.length]];
      expect(a.x + b.x).toBeCloseTo(setup.table.width, 1);
      expect(a.y + b.y).toBeCloseTo(setup.table.depth, 1);
    });
  });
});

test('a rule set with no armies says so', () => {
  expect(() => BUILT_IN_GAMES.armoury('chariots')).toThrow(/has no armies or tables/);
});

test('a horde gets a larger table, stands wholly on its parade ground, and is warned and not forbidden', () => {
  const units = enlisted(ancients, Array(40).fill(listOf('persians').units[0]), []);
  const horde = { side: listOf('persians').side, units };
  const { draft } = quickBattle(BUILT_IN_GAMES, 'ancients', [horde, listOf('greeks')], 'horde');
  expect(draft.setup.table.width).toBeGreaterThan(48);
  expect(faultsOf(BUILT_IN_GAMES, draft)).toMatchObject([
    { message: 'Persians: An army usually has at most 12 units.', advice: true },
    { message: expect.stringContaining('one hero for every 4 units'), advice: true },
  ]);
  const { picture, regiments } = review(ancients, units, horde.side, 4.8);
  const { width, height } = picture.bounds;
  expect(regiments.filter(({ x, y }) => x < 1.5 || y < 1.5 || x > width - 1.5 || y > height - 1.5)).toEqual(
    [],
  );
});

test('a recruit gets an id and a name of its own, and not the hero', () => {
  const { units } = rosterFrom(BUILT_IN_GAMES, 'ancients', listOf('greeks'));
  const second = recruit(ancients, units[0], units);
  expect(second).toEqual({ ...units[0], id: 'unit-9', name: 'Spartans 2', hero: undefined });
  expect(recruit(ancients, second, [...units, second])).toMatchObject({ id: 'unit-10', name: 'Spartans 3' });
});

test('an army of single men is counted once, as men', () => {
  const armoury = BUILT_IN_GAMES.armoury('firefight');
  expect(armyInWords(armoury, armoury.lists[0].units)).toBe('8 men, 2 heroes');
});
