import { describe, expect, it } from 'vitest';
import { draftRules } from '@shared/designer/draft-rules';
import { addEvidence, playRound } from '@shared/designer/playtest/battles';
import { comparePlay } from '@shared/designer/playtest/comparing';
import { verdictsOn } from '@shared/designer/playtest/verdicts';
import { worthsIn } from '@shared/designer/playtest/worth';
import { scatter } from '@shared/space/scatter';
import { ELABORATE } from '../../support/annotated-game';
import { attack, gameText, MOVE } from '../../support/written';

const played = (text, games, pricing = true, seed = 'test') =>
  playRound({ text, pricing, seed, from: 0, games });
const verdictsOf = (text, games) => verdictsOn(draftRules(text).game, played(text, games));

describe('the worth of troops', () => {
  /** Battles whose chances follow from these true worths. */
  function battlesOf(seed, worths, count) {
    const chance = scatter(seed);
    return Array.from({ length: count }, (_, number) => {
      const [south, north] = [0, 1].map(() => worths.map(() => chance.pick([0, 1, 2, 3, 4])));
      const lead = worths.reduce((sum, worth, at) => sum + worth * (south[at] - north[at]), 0);
      return { number, south, north, result: chance.chance(1 / (1 + Math.exp(-lead / 25))) ? 1 : -1 };
    });
  }

  it('lies within its margins in about nineteen playtests of twenty, whatever the troops cost', () => {
    const worths = [10, 20, 6];
    const misses = Array.from({ length: 400 }, (_, seed) =>
      worthsIn(battlesOf(seed, worths, 300), [12, 12, 12]),
    ).filter((found) => found.some(({ points, margin }, at) => Math.abs(points - worths[at]) > margin));
    expect(misses.length).toBeGreaterThan(4);
    expect(misses.length).toBeLessThan(32);
  });

  it('is not told from too few battles, or where more troops win no more', () => {
    expect(worthsIn(battlesOf(1, [10, 20], 30), [10, 10])).toBeNull();
    expect(worthsIn(battlesOf(1, [0, 0], 2000), [10, 10])).toBeNull();
  });

  it('is the same for twins, so that the cheaper of them is too cheap', () => {
    const twins = (points) =>
      gameText({
        troops: { Foot: { strength: 2, move: 2, points: 10 }, Horse: { strength: 2, move: 2, points } },
      });
    expect(verdictsOf(twins(10), 600).points.prices.map(({ finding }) => finding)).toEqual([null, null]);
    const { headline, prices } = verdictsOf(twins(20), 600).points;
    expect(headline).toBe('Too cheap: Foot. Too dear: Horse.');
    expect(Math.abs(prices[0].suggested - prices[1].suggested)).toBeLessThanOrEqual(2);
  }, 60_000);
});

it('finds that going first wins a game of one sure shot, and names the rules that cannot come up', () => {
  const results = [{ when: 'die > 6', target: { gets: 'cursed' } }, { target: { destroyed: true } }];
  const modifiers = [
    { name: 'late', when: 'turn > 5', plus: 1 },
    { name: 'early', when: 'turn == 1', plus: -1 },
  ];
  const text = gameText({
    markers: { cursed: {} },
    actions: { hit: attack(results, { range: 20, modifiers }) },
  });
  const { length, firstMove, rules, armies } = verdictsOf(text, 90);
  expect([length.headline, firstMove.headline, armies]).toEqual([
    'A battle lasts about 1 turn.',
    'Going first wins more often.',
    null,
  ]);
  expect(rules.unused.map(({ name }) => name)).toEqual([
    'Hit: modifier “late”',
    'Hit: result 1',
    'The marker “cursed”',
  ]);
});

it('claims nothing of a game that nobody wins', () => {
  const { length, firstMove, points } = verdictsOf(
    gameText({ actions: { go: MOVE }, victory: { turns: 2 } }),
    90,
  );
  expect(length.detail).toContain('In 100% no army had broken by turn 2. 100% were drawn.');
  expect([firstMove.isNotable, points.prices]).toEqual([false, []]);
});

it('counts the further parts, the same however the battles are shared out', () => {
  const [whole, parts] = [played(ELABORATE, 12), played(ELABORATE, 5)];
  addEvidence(parts, playRound({ text: ELABORATE, pricing: true, seed: 'test', from: 5, games: 7 }));
  expect(parts).toEqual(whole);
  const unused = verdictsOn(draftRules(ELABORATE).game, whole).rules.unused.map(({ name }) => name);
  for (const name of ['The card “Probe”', 'Shoot']) expect(unused).not.toContain(name);
}, 60_000);

it('tells a real change in play from none', () => {
  const verdictOn = (...texts) =>
    comparePlay(
      texts.map((text) => draftRules(text).game),
      texts.map((text, at) => played(text, 80, false, `run ${at}`)),
    ).verdict;
  expect(verdictOn(gameText(), gameText())).toContain('nothing changed');
  expect(verdictOn(gameText(), gameText({ victory: { breakAt: 0.2, turns: 10 } }))).toContain(
    '“Length in turns” from',
  );
}, 60_000);
