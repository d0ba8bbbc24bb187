import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyAftermath } from '@shared/campaign/aftermath/aftermath';
import { accountOf, problemsInBooks } from '@shared/campaign/books';
import { armyOf, endingOf, frontOf, winnerOf } from '@shared/campaign/campaign';
import { chainSchema, lengthOf } from '@shared/campaign/chain';
import { chronicleOf } from '@shared/campaign/chronicle';
import { checked } from '@shared/core/schemas';
import { campaignMap } from '@shared/scene/campaign/map';
import { toSvg } from '@shared/scene/svg';
import { chain, computerRun, fought, fresh, startOf } from './war';

const after = (...winners) =>
  winners.reduce((campaign, winner) => applyAftermath(fought(campaign, { winner })), fresh());

function pathsFrom(campaign) {
  if (!frontOf(campaign)) return [campaign];
  expect(() => startOf(campaign)).not.toThrow();
  return ['sea-peoples', 'trojans'].flatMap((winner) =>
    pathsFrom(applyAftermath(fought(campaign, { winner }))),
  );
}

test('every path is five battles that can be set up, and every stage and ending is on one', () => {
  const ends = pathsFrom(fresh());
  expect(lengthOf(chain)).toBe(5);
  expect(ends.map(({ battles }) => battles.length)).toEqual(Array(32).fill(5));
  const ids = (things) => new Set(things.map(({ id }) => id));
  expect(new Set(ends.flatMap(({ battles }) => battles.map(({ stage }) => stage)))).toEqual(
    ids(chain.stages),
  );
  expect(ids(ends.map(endingOf))).toEqual(ids(chain.endings));
});

test('a result picks the next battle, and a draw goes as a defeat does', () => {
  const next = ['sea-peoples', 'trojans', null].map((winner) => frontOf(after(winner)).stage.id);
  expect(next).toEqual(['thebe', 'lekton', 'lekton']);
});

test('the road in changes the terms', () => {
  const [early, late] = ['sea-peoples', 'trojans'].map((third) =>
    startOf(after('sea-peoples', 'sea-peoples', third)),
  );
  const thracians = ({ units }) => units.some(({ name }) => name === 'Thracian Allies');
  expect([early.turnLimit, thracians(early)]).toEqual([12, false]);
  expect([late.turnLimit, thracians(late)]).toEqual([9, true]);
});

test.each([
  [(copy) => (copy.stages[1].won.to = 'landing'), '(stages.1.won.to): "landing" is neither a later stage'],
  [(copy) => (copy.roster[1].id = 'mopsos'), 'share the id "mopsos"'],
  [(copy) => (copy.stages[2].won.twist.enemyLoses = ['nobody']), 'has no unit "nobody"'],
  [(copy) => copy.tables.fates.pop(), '(tables.fates)'],
  [(copy) => (copy.tables.levels = [0, 5, 2]), 'the rungs must rise'],
])('an unsound chain is refused: %#', (spoil, message) => {
  const copy = structuredClone(chain);
  spoil(copy);
  expect(() => checked(chainSchema, copy, 'The chain', { locate: true })).toThrow(message);
});

function expectSoundEnd(campaign) {
  expect(problemsInBooks(campaign)).toEqual([]);
  expect(campaign.battles.length === 5 || armyOf(campaign).length === 0).toBe(true);
  for (const { id } of campaign.units) {
    const { initial, lost, returned, recruited, strength } = accountOf(campaign, id);
    expect(initial - lost + returned + recruited).toBe(strength);
  }
}

test('whatever happens in the battles, the books balance and the story can be told', () => {
  const losses = fc.oneof(
    { weight: 12, arbitrary: fc.array(fc.nat(4), { minLength: 9, maxLength: 9 }) },
    { weight: 1, arbitrary: fc.constant(Array(9).fill(4)) },
  );
  const battle = fc.record({
    winner: fc.constantFrom('sea-peoples', 'trojans', null),
    losses,
    seed: fc.string(),
  });
  const property = fc.property(fc.array(battle, { minLength: 5, maxLength: 5 }), (battles) => {
    let campaign = fresh();
    for (const { winner, losses, seed } of battles) {
      if (!frontOf(campaign)) break;
      const lost = Object.fromEntries(armyOf(campaign).map(({ id }, index) => [id, losses[index]]));
      const before = campaign;
      campaign = applyAftermath(fought(campaign, { winner, lost, broke: lost, seed }));
      for (const fate of campaign.battles.at(-1).aftermath.units) {
        const strength = (of) => accountOf(of, fate.unit).strength;
        expect(strength(campaign)).toBe(strength(before) - fate.lost + fate.returned + fate.recruited);
      }
      expect(armyOf(campaign).length).toBeLessThanOrEqual(chain.mostUnits);
      expect(campaign.heroes.filter(({ status }) => status === 'fit').length).toBeLessThanOrEqual(1);
    }
    expectSoundEnd(campaign);
    expect(JSON.parse(JSON.stringify(campaign.battles))).toStrictEqual(campaign.battles);
    expect(
      chronicleOf(campaign)
        .flatMap(({ paragraphs }) => paragraphs)
        .join(),
    ).not.toMatch(/undefined|NaN|[{}]/);
  });
  fc.assert(property, { seed: 1177, numRuns: 200 });
});

test('the map names the places, and numbers the battles fought', () => {
  const { shapes, bounds } = campaignMap(after('sea-peoples', 'trojans'));
  const svg = toSvg(shapes, bounds);
  expect(svg).not.toMatch(/undefined|NaN/);
  expect(['Thebe', '1', '2', '3'].map((words) => svg.includes(`>${words}</text>`))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

const RUNS = Number(process.env.SANDTABLE_CAMPAIGNS ?? 80);

test(`${RUNS} computer-run campaigns all end soundly, and each side wins a third`, () => {
  const ends = Array.from({ length: RUNS }, (_, run) => computerRun(`t${run}`));
  ends.forEach(expectSoundEnd);
  for (const side of ['sea-peoples', 'trojans'])
    expect(ends.filter((campaign) => winnerOf(campaign) === side).length).toBeGreaterThanOrEqual(RUNS / 3);
});
