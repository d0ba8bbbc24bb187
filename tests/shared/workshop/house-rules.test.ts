import { describe, expect, test } from 'vitest';
import { Dice } from '@shared/core/dice/dice';
import { positionOf, SeededSource } from '@shared/core/dice/seeded';
import { firstDifference } from '@shared/core/match/audit';
import { playComputers, startingState } from '@shared/core/match/loop';
import { givenOptions, resolveOptions } from '@shared/core/options';
import { optionsIn } from '@shared/core/rules/house-rules';
import { evolveAll } from '@shared/core/rules/play';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { chariots } from '@shared/games/chariots';
import { forecast } from '@shared/games/chariots/forecast';
import { madisonHill } from '@shared/games/madison-hill';
import { playerAt } from '@shared/players/levels';
import { changesIn } from '@shared/workshop/changes';
import { houseNotesOn } from '@shared/workshop/house-notes';
import { namingRules } from '@shared/workshop/odds/named-rules';
import { allEvents, begin, savedAndLoaded } from '../../support/matches';

const played = (rules, options, scenario = rules.scenarios[0]) =>
  playComputers(
    begin(rules, { otherwise: 'drilled', options: { ...scenario.options, ...options } }, scenario),
    playerAt,
  );

/** Each log line's rolls. */
function rollsIn({ ruleSet, record, line }) {
  let state = record.start;
  return line.flatMap(({ events }) =>
    events.flatMap((event) => {
      const rolls = ruleSet.narrate(event, state)?.rolls ?? [];
      state = ruleSet.evolve(state, event);
      return rolls;
    }),
  );
}

const isMarked = (roll) => roll.modifiers.some(({ house }) => house);

describe.each(BUILT_IN_GAMES.ruleSets)('$name', (rules) => {
  test('its state holds its options, and it lists every roll and phase that comes up', () => {
    const match = played(rules, {});
    expect(optionsIn(match.state)).toEqual(resolveOptions(rules.options, rules.scenarios[0].options));
    expect(Object.keys(rules.rolls)).toEqual(expect.arrayContaining(rollsIn(match).map(({ name }) => name)));
    let state = match.record.start;
    for (const { events } of match.line) {
      expect(rules.phases).toContain(rules.prompt(state, null).phase);
      state = evolveAll(rules, state, events);
    }
  });

  test('an added rule shows by name on its own roll, and on no other', () => {
    const made = rollsIn(played(rules, {})).map((roll) => roll.name);
    const name = Object.keys(rules.rolls).find((it) => made.includes(it));
    const match = played(rules, { addedRules: [{ name: 'Ours', test: name, effect: 'reroll-ones' }] });
    const rolls = rollsIn(match);
    expect(rolls.filter(isMarked).length).toBeGreaterThan(0);
    for (const roll of rolls)
      expect(roll.modifiers.filter(({ house }) => house).map(({ reason }) => reason)).toEqual(
        roll.name === name ? ['Ours'] : [],
      );
    expect(firstDifference(savedAndLoaded(match))).toBeNull();
  });
});

test('a rule for such troops in such a state touches nobody else', () => {
  const rule = { name: 'Local hero', test: 'chariots.jockey', troops: 'team-blue', state: 'home' };
  const jockeying = rollsIn(played(chariots, { addedRules: [rule], rerolls: 0 })).filter(
    ({ name }) => name === rule.test,
  );
  expect(jockeying.filter(isMarked)).toEqual([jockeying.findLast(({ side }) => side === 'blue')]);
});

test('odds name the house rules that came into them, and no others', () => {
  const addedRules = [
    { name: 'Spurs', test: 'chariots.jockey' },
    { name: 'Late', test: 'chariots.roll-off' },
  ];
  const { state, record } = begin(chariots, { options: { addedRules } });
  const [action] = chariots.candidates(state, chariots.pending(state).sides[0]);
  const { withRules, ...odds } = namingRules(record.houseRules, (rules) => forecast(state, action, rules));
  expect(withRules).toBe('With Spurs');
  expect(odds).toEqual(forecast(state, action, record.houseRules));
  expect(odds).not.toEqual(forecast(state, action));
});

test.each([
  [{ addedRules: [{ name: 'X', amount: 9 }] }, 'a whole number from -6 to 6, not "9"'],
  [{ addedRules: [{ name: 'X', test: 'madison-hill.cast', state: 'charging' }] }, 'never made on the charge'],
  [
    { addedRules: [{ name: 'X', test: 'madison-hill.damage', effect: 'reroll-failure' }] },
    'no score to fail',
  ],
  [{ addedRules: [{ name: ' ' }] }, 'needs a name'],
  [{ addedRules: 'nonsense' }, 'must be a JSON list'],
  [{ reminders: [{ name: 'X' }] }, 'write out what the rule says'],
  [
    { 'spells.firebolt.price': 30 },
    'Firebolt. Difficulty: the column price must be a whole number from 2 to 18',
  ],
  [{ 'spells.fireball.price': 7 }, 'no spell "fireball". There are firebolt'],
  [{ 'spells.firebolt': 7 }, 'spells.spell.column'],
  [{ spells: [{ id: 'mine', name: 'WARD' }] }, 'two of them are called'],
])('%j is refused', (given, message) => {
  expect(() => resolveOptions(madisonHill.options, given)).toThrow(message);
});

test('one cell can be set from the command line, and a table keeps its built-in rows', () => {
  const options = givenOptions(madisonHill.options, {
    spells: '[{"name": "Big Bang", "price": 12}]',
    'spells.ward.allowed': 'off',
  });
  expect(options.spells.map(({ id }) => id)).toEqual([
    'firebolt',
    'dread',
    'entangle',
    'ward',
    'raise-dead',
    'big-bang',
  ]);
  expect(changesIn(madisonHill, options).map(({ name, text }) => `${name}: ${text}`)).toEqual([
    'Ward: Not in play.',
    'Big Bang: Cast on 12+, in sight. Firepower 20.',
  ]);
  expect(givenOptions(madisonHill.options, options)).toEqual(options);
});

describe('powers of the user’s own', () => {
  const options = {
    spells: [
      { name: 'Meteor', price: 5, firepower: 80 },
      { id: 'firebolt', allowed: false },
    ],
    miracles: [{ name: 'Smite', price: 1, firepower: 50 }],
    abilities: [{ name: 'Wail', effect: 'firepower', price: 2, firepower: 30, troops: 'type-ghouls' }],
    reminders: [{ name: 'Hungry', text: 'They stop to feed.', troops: 'type-ghouls' }],
  };
  const scenario = BUILT_IN_GAMES.scenario('madison-hill');
  const start = startingState(madisonHill, { setup: scenario.setup, options });
  const ghouls = start.units.filter(({ profile }) => profile.id === 'ghouls').map(({ id }) => id);

  test('the computer uses them, each by those who know it', () => {
    const used = allEvents(played(madisonHill, { ...options, turnLimit: 3 }, scenario)).filter(({ type }) =>
      ['prayerMade', 'spellCast'].includes(type),
    );
    const powers = used.map(({ power }) => power);
    expect(powers).toEqual(expect.arrayContaining(['meteor', 'smite', 'wail']));
    expect(powers).not.toContain('firebolt');
    for (const { unit, roll } of used.filter(({ power }) => power === 'wail')) {
      expect(ghouls).toContain(unit);
      expect(roll).toMatchObject({ name: 'madison-hill.ability', needs: 2 });
    }
  });

  test('nobody else may, and only their own card speaks of it', () => {
    const other = start.units.find(({ id, side }) => side === 'attackers' && !ghouls.includes(id));
    const action = {
      type: 'pray',
      side: 'attackers',
      unit: other.id,
      power: 'wail',
      target: start.units[0].id,
    };
    const decision = madisonHill.decide(
      { ...start, phase: 'magic', waiting: ['attackers'] },
      action,
      new Dice(new SeededSource(positionOf(''))),
    );
    expect(decision.refusal.code).toBe('not-known');
    expect(houseNotesOn(madisonHill, start, ghouls[0])).toMatchObject([{ name: 'Hungry' }]);
    expect(houseNotesOn(madisonHill, start, other.id)).toEqual([]);
    expect(madisonHill.tabletop.card(start, ghouls[0]).traits).toContainEqual({
      text: 'Wail 2+',
      rule: 'abilities',
    });
  });
});
