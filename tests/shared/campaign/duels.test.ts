import { expect, test } from 'vitest';
import { applyDuel, draftFates } from '@shared/campaign/aftermath/duel';
import { chronicleOf } from '@shared/campaign/chronicle/chronicle';
import { challenge, haunting, hauntedHero, whyNoChallenge } from '@shared/campaign/duels/challenge';
import { withDuel } from '@shared/campaign/duels/duel';
import { problemsInBooks } from '@shared/campaign/record/audit';
import { heroOf } from '@shared/campaign/record/campaign';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { templateOf } from '@shared/ready-campaigns';
import { BARON, clash, deadMarch, LICHE, turn } from '../../support/campaigns';

const pair = { heroes: [{ hero: BARON }, { hero: LICHE }], options: {} };

function fought(campaign, { duel }, winner, tolls) {
  const result = {
    winner,
    verdict: 'It is over.',
    tolls: tolls.map((toll) => ({ side: toll.fighter, cursed: false, ...toll })),
  };
  return withDuel(campaign, { ...duel, result });
}

function haunted() {
  const events = templateOf(BUILT_IN_GAMES, 'dead-march').events.filter(
    ({ effect }) => effect.kind === 'haunting',
  );
  return turn(deadMarch({ events }));
}

test('heroes have to be within a march, and the Baron’s axe adds to his skill', () => {
  const apart = deadMarch();
  expect(whyNoChallenge(apart, heroOf(apart, BARON), heroOf(apart, 'sir-christian-dragonbane'))).toMatch(
    /same side/,
  );
  expect(() => challenge(BUILT_IN_GAMES, apart, pair)).toThrow(/more than a march away/);
  expect(challenge(BUILT_IN_GAMES, clash(), pair).plan.setup.corners[0].fighters[0].profile.skill).toBe(5);
});

test('two heroes of one name are told apart in a duel by their sides', () => {
  const war = clash();
  const twins = { ...war, heroes: war.heroes.map((hero) => ({ ...hero, name: 'Ulf' })) };
  const { corners } = challenge(BUILT_IN_GAMES, twins, pair).plan.setup;
  expect(corners.map(({ fighters }) => fighters[0].name)).toEqual(
    war.sides.map(({ name }) => `Ulf (${name})`),
  );
});

test('a hero who is killed leaves his relics to his heir, and one who is wounded misses a battle', () => {
  const before = clash();
  const tolls = [
    { fighter: BARON, harm: 'dead' },
    { fighter: LICHE, harm: 'wounded' },
  ];
  const after = applyDuel(
    BUILT_IN_GAMES,
    fought(before, challenge(BUILT_IN_GAMES, before, pair), LICHE, tolls),
  );
  expect([BARON, LICHE].map((id) => heroOf(after, id).status)).toEqual(['dead', 'recovering']);
  expect(heroOf(after, 'sir-christian-dragonbane').marks).toMatchObject([{ kind: 'relic' }]);
  expect(problemsInBooks(after)).toEqual([]);
  expect(JSON.stringify(chronicleOf(BUILT_IN_GAMES, after))).toContain('met in single combat');
});

test('a hero who goes down rolls for his fate as after a battle', () => {
  const before = clash();
  const campaign = fought(before, challenge(BUILT_IN_GAMES, before, pair), BARON, [
    { fighter: BARON, harm: 'hurt' },
    { fighter: LICHE, harm: 'down' },
  ]);
  expect(draftFates(BUILT_IN_GAMES, campaign, campaign.duels[0])).toMatchObject([
    { fate: 'unhurt', earned: 2 },
    { roll: { name: 'campaign.fate' } },
  ]);
});

test('the moon leaves Glam’s curse on the hero who beat him', () => {
  const night = haunted();
  const { id } = hauntedHero(night);
  const after = applyDuel(
    BUILT_IN_GAMES,
    fought(night, haunting(BUILT_IN_GAMES, night), id, [
      { fighter: id, harm: 'unhurt', cursed: true },
      { fighter: 'glam', harm: 'down' },
    ]),
  );
  expect(heroOf(after, id).marks.at(-1)).toMatchObject({ kind: 'curse', stunts: true });
  expect(hauntedHero(after)).toBeUndefined();
});

test('a haunting that is not faced is fought out when the armies march', () => {
  const after = turn(haunted());
  expect(after.duels).toMatchObject([{ matchId: null, fates: [{}] }]);
  expect(problemsInBooks(after)).toEqual([]);
});
