import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyAftermath } from '@shared/campaign/aftermath/aftermath';
import { takeBack, whyFinal } from '@shared/campaign/aftermath/take-back';
import { chronicleOf, newsOf } from '@shared/campaign/chronicle/chronicle';
import { newCampaign } from '@shared/campaign/course/founding';
import { viewFor } from '@shared/campaign/map/view';
import { nextBattleOf, scenarioAt } from '@shared/campaign/next-battle/next-battle';
import { TYPED_FATES } from '@shared/campaign/record/amendments';
import { problemsInBooks } from '@shared/campaign/record/audit';
import { armyOf, strengthOf } from '@shared/campaign/record/books';
import { heroOf } from '@shared/campaign/record/campaign';
import { onToBattle, playedThrough } from '@shared/campaign/running/autoplay';
import { faultsOf } from '@shared/campaign/template/faults';
import { readRoster } from '@shared/campaign/typed-roster';
import { seededDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { templateOf } from '@shared/ready-campaigns';
import { allUnits } from '@shared/sandbox/draft';
import { idsOf } from '@shared/sandbox/roster';
import { reported, settled, troy } from '../../support/campaigns';

const KINDS = [
  { id: 'sea-peoples' },
  { id: 'dead-march' },
  ...BUILT_IN_GAMES.campaignGames.flatMap(({ id: rules }) => [
    { id: 'map', rules },
    { id: 'open', rules, length: 4 },
  ]),
];
const founded = ({ id, ...commission }, seed) =>
  newCampaign(BUILT_IN_GAMES, templateOf(BUILT_IN_GAMES, id, { ...commission, seed }), { seed });

/** Any result at all, however unlikely. */
function wildReport(campaign, { camps }, dice) {
  const upTo = (most) => dice.pick(Array.from({ length: most + 1 }, (_, count) => count));
  return {
    winner: dice.pick([null, ...camps.map(({ sides }) => sides[0])]),
    units: camps
      .flatMap(({ units }) => units)
      .map((unit) => ({ unit, lost: upTo(strengthOf(campaign, unit)), broke: upTo(2) })),
    heroes: camps
      .flatMap(({ heroes }) => heroes)
      .map((hero) => ({ hero, fate: dice.pick(['fell', ...TYPED_FATES]) })),
  };
}

describe.each(KINDS)('%j', (kind) => {
  test('the computer plays it to an end, with books that balance and a chronicle that reads', () => {
    for (const seed of kind.rules ? ['one'] : ['one', 'two']) {
      const end = playedThrough(BUILT_IN_GAMES, founded(kind, seed));
      expect(problemsInBooks(end)).toEqual([]);
      expect(chronicleOf(BUILT_IN_GAMES, end).at(-1).kind).toBe('epilogue');
      expect(
        JSON.stringify(chronicleOf(BUILT_IN_GAMES, end).map(({ paragraphs }) => paragraphs)),
      ).not.toMatch(/undefined|null|\{| {2}| \./);
    }
  });

  test('whatever the results, it ends, nobody is fielded twice or dead, and each aftermath can be taken back', async () => {
    const war = fc.property(fc.string({ maxLength: 6 }), (seed) => {
      const dice = seededDice(seed);
      let now = onToBattle(BUILT_IN_GAMES, founded(kind, seed));
      for (
        let front = nextBattleOf(BUILT_IN_GAMES, now);
        front;
        front = nextBattleOf(BUILT_IN_GAMES, (now = onToBattle(BUILT_IN_GAMES, now)))
      ) {
        const scenario = scenarioAt(BUILT_IN_GAMES, now, front);
        startingState(BUILT_IN_GAMES.ruleSet(scenario.rules), scenario);
        const due = front.camps.flatMap(({ units, heroes }) => [...units, ...heroes]);
        expect(idsOf(allUnits(scenario.setup)).toSorted()).toEqual(due.toSorted());
        for (const id of front.camps.flatMap(({ heroes }) => heroes))
          expect(heroOf(now, id).status).toBe('fit');
        const waiting = reported(now, wildReport(now, front, dice));
        now = applyAftermath(BUILT_IN_GAMES, waiting);
        expect(whyFinal(now)).toBeNull();
        expect({ ...takeBack(now), log: null }).toEqual({ ...waiting, log: null });
        const shared = { ...now, sides: now.sides.map((side) => ({ ...side, commander: 'human' })) };
        for (const view of [viewFor(shared, null), ...now.sides.map(({ id }) => viewFor(now, id))])
          expect(
            JSON.stringify([
              chronicleOf(BUILT_IN_GAMES, view).map((it) => it.paragraphs),
              newsOf(BUILT_IN_GAMES, view),
            ]),
          ).not.toContain('undefined');
      }
      expect(now.course.ending).not.toBeNull();
      expect(problemsInBooks(now)).toEqual([]);
    });
    await fc.assert(war, { seed: 5, numRuns: 5 });
  });
});

describe('a chain', () => {
  test.each(['sea-peoples', 'trojans'])('is five battles long when the %s win them all', (winner) => {
    let now = troy();
    while (nextBattleOf(BUILT_IN_GAMES, now)) now = settled(now, { winner });
    expect([now.battles.length, now.course.ending.winner]).toEqual([5, winner]);
  });

  test('is lost at once by an army with nobody left, though it won the day', () => {
    const start = troy();
    const units = armyOf(start, 'sea-peoples').map(({ id }) => ({ unit: id, lost: strengthOf(start, id) }));
    expect(settled(start, { winner: 'sea-peoples', units }).course.ending.name).toBe('Nobody comes home');
  });
});

describe('templates', () => {
  test.each(BUILT_IN_GAMES.campaignGames)(
    'any two armies of $name make a sound map, the same for the same seed',
    async ({ id: rules, armoury }) => {
      const list = fc.constantFrom(...armoury.lists);
      const sound = fc.property(list, list, fc.string(), (first, second, seed) => {
        const map = templateOf(BUILT_IN_GAMES, 'map', { rules, armies: [first, second], seed });
        expect(map).toEqual(templateOf(BUILT_IN_GAMES, 'map', { rules, armies: [first, second], seed }));
        expect(problemsInBooks(newCampaign(BUILT_IN_GAMES, map))).toEqual([]);
      });
      await fc.assert(sound, { seed: 5, numRuns: 15 });
    },
  );

  test.each([
    [
      'dead-march',
      (map) => (map.roads = map.roads.filter((road) => !road.includes('millbrook'))),
      'No road joins Millbrook',
    ],
    ['dead-march', (map) => (map.powers[0].capital = 'blackfen'), 'must hold a capital'],
    ['dead-march', (map) => (map.powers[1].levies[0].profile = 'dragons'), 'no troop type "dragons"'],
    ['dead-march', (map) => (map.rules = 'chariots'), 'no armies'],
    ['sea-peoples', (chain) => (chain.stages[1].won.to = 'landing'), 'neither a later battle nor an ending'],
    ['sea-peoples', (chain) => (chain.roster = []), 'at least one unit'],
  ])('a fault in %s is named', (id, spoil, message) => {
    const template = structuredClone(templateOf(BUILT_IN_GAMES, id));
    spoil(template);
    expect(faultsOf(BUILT_IN_GAMES, template)[0].message).toContain(message);
  });

  test('a typed roster is read a unit to a line', () => {
    expect(readRoster('Hero: Vane (80)\n\n10x Pikemen (120 pts)\n1st Foot')).toMatchObject([
      { name: 'Vane', isHero: true, points: 80 },
      { name: 'Pikemen', strength: 10, points: 120 },
      { name: '1st Foot', strength: 1 },
    ]);
    expect(() => readRoster('Pikemen\n0 Ghosts')).toThrow('Line 2: strength must be at least 1');
  });
});

test('a Firefight campaign speaks of no host and no gold', () => {
  const end = playedThrough(BUILT_IN_GAMES, founded({ id: 'map', rules: 'firefight' }, 'words'), 1);
  const told = JSON.stringify([
    chronicleOf(BUILT_IN_GAMES, end).map(({ paragraphs }) => paragraphs),
    end.template.events.map(({ text }) => text),
  ]);
  expect(told).toContain('materiel');
  expect(told).not.toMatch(/\b(gold|host)\b/i);
});
