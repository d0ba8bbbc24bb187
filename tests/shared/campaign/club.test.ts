import { expect, test } from 'vitest';
import { chronicleOf } from '@shared/campaign/chronicle/chronicle';
import { buyBack } from '@shared/campaign/club/buying-back';
import { arrange, fixtureSchema } from '@shared/campaign/club/fixture';
import { leagueOf } from '@shared/campaign/club/league';
import { newCampaign } from '@shared/campaign/course/founding';
import { nextBattleOf, scenarioAt } from '@shared/campaign/next-battle/next-battle';
import { problemsInBooks } from '@shared/campaign/record/audit';
import { goldOf, strengthOf } from '@shared/campaign/record/books';
import { heroOf, unitOf } from '@shared/campaign/record/campaign';
import { onToBattle } from '@shared/campaign/running/autoplay';
import { readRoster } from '@shared/campaign/typed-roster';
import { plainEntry, reprofiling } from '@shared/campaign/umpire/profiles';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { templateOf } from '@shared/ready-campaigns';
import { allUnits } from '@shared/sandbox/draft';
import { deadMarch, ruled, settled } from '../../support/campaigns';

const joins = (name, roster = '') => ({
  type: 'join',
  side: { name, colour: '#112233', emblem: 'star' },
  units: readRoster(roster),
});
const club = () =>
  ruled(
    newCampaign(BUILT_IN_GAMES, templateOf(BUILT_IN_GAMES, 'tabletop')),
    joins('Ann', 'Hero: Vane\n10 Pikes'),
    joins('Bob', '10 Pikes'),
    joins('Cy'),
  );
const met = (campaign, camps, more = {}) =>
  arrange(BUILT_IN_GAMES, campaign, fixtureSchema.parse({ camps, ...more }));
const table = (campaign) =>
  leagueOf(campaign).map(({ rank, side, points }) => `${rank} ${side.name} ${points}`);

test('allies share a win, and the table follows the points in force', () => {
  const first = settled(met(club(), [['ann', 'cy'], ['bob']]), { winner: 'cy' });
  const second = settled(met(first, [['ann'], ['bob'], ['cy']]), { winner: null });
  expect(table(second)).toEqual(['1 Ann 4', '1 Cy 4', '3 Bob 1']);
  expect(table(ruled(second, { type: 'points', points: { win: 2, draw: 0, loss: 1 } }))).toEqual([
    '1 Ann 2',
    '1 Cy 2',
    '3 Bob 1',
  ]);
  expect(ruled(second, { type: 'end' }).course.ending).toMatchObject({ winner: null, name: 'Honours even' });
});

test('a battle entered without its losses is not told as bloodless', () => {
  const fought = settled(met(club(), [['ann'], ['bob']]), { winner: 'bob' });
  expect(chronicleOf(BUILT_IN_GAMES, fought).at(-1).paragraphs).toEqual(['Bob beat Ann under Vane.']);
});

test('battles entered out of order are told by date', () => {
  const enter = (campaign, date) =>
    settled(met(campaign, [['ann'], ['bob']], { date, name: date }), { winner: 'ann' });
  const chapters = chronicleOf(
    BUILT_IN_GAMES,
    ['2026-03-01', '2026-01-01', '2026-02-01'].reduce(enter, club()),
  );
  expect(chapters.flatMap(({ battle }) => battle?.number ?? [])).toEqual([2, 3, 1]);
});

test('with the tables off, only what is typed happens', () => {
  const report = {
    winner: 'ann',
    units: [{ unit: 'pikes', lost: 4, broke: 3 }],
    heroes: [{ hero: 'vane', fate: 'fell' }],
  };
  const before = club();
  const after = settled(met(before, [['ann'], ['bob']]), report);
  expect([strengthOf(after, 'pikes'), strengthOf(after, 'pikes-2')]).toEqual([6, 10]);
  expect([after.units, after.heroes, after.treasury]).toEqual([before.units, before.heroes, []]);
});

test('a side cannot fight itself, share a name, or bring back one left at home', () => {
  expect(() => met(club(), [['ann'], ['ann', 'bob']])).toThrow('twice');
  expect(() => ruled(club(), joins(' ANN '))).toThrow('already a side');
  const short = met(club(), [['ann'], ['bob']], { absent: ['vane'] });
  expect(() => settled(short, { winner: 'bob', heroes: [{ hero: 'vane', fate: 'dead' }] })).toThrow(
    'did not take the field',
  );
  expect(() => ruled(short, { type: 'unit', id: 'pikes', set: { strength: 1 } })).toThrow(
    'Amend its aftermath',
  );
});

test('allies too many for their zone keep the rest in reserve', () => {
  const armies = BUILT_IN_GAMES.armoury('ancients').lists.slice(0, 7);
  const league = newCampaign(
    BUILT_IN_GAMES,
    templateOf(BUILT_IN_GAMES, 'open', { rules: 'ancients', armies }),
  );
  const [lone, ...allies] = league.sides.map(({ id }) => id);
  const battle = met(league, [allies, [lone]]);
  const { setup } = scenarioAt(BUILT_IN_GAMES, battle, nextBattleOf(BUILT_IN_GAMES, battle));
  expect(setup.armies[0].reinforcements[0].units.length).toBeGreaterThan(0);
  expect(
    allUnits(setup)
      .map(({ id }) => id)
      .toSorted(),
  ).toEqual(league.units.map(({ id }) => id).toSorted());
});

test('a league that is left with one army says so, and blames no umpire', () => {
  const league = newCampaign(BUILT_IN_GAMES, templateOf(BUILT_IN_GAMES, 'open'));
  const [first, ...rest] = league.sides.map(({ id }) => id);
  const fought = settled(met(league, [[first], [rest[0]]]), { winner: first });
  const over = onToBattle(
    BUILT_IN_GAMES,
    ruled(fought, ...rest.map((id) => ({ type: 'side', id, set: { retired: true } }))),
  );
  expect(over.course.ending.text).toContain('after 1 battle, since no two sides in the club had armies');
  expect(chronicleOf(BUILT_IN_GAMES, over).map(({ kind }) => kind)).not.toContain('ruling');
});

test.each([
  [5, 3],
  [1, 0],
  [0, 0],
])('a side with %i gold buys a unit back, without its experience, and has %i left', (gold, left) => {
  const league = newCampaign(BUILT_IN_GAMES, templateOf(BUILT_IN_GAMES, 'open'));
  const { id, side, fullStrength, experience } = league.units[0];
  const lost = ruled(
    league,
    { type: 'unit', id, set: { strength: 0, experience: 30 } },
    { type: 'side', id: side, set: { gold } },
  );
  const bought = buyBack(BUILT_IN_GAMES, lost, id);
  expect([strengthOf(bought, id), unitOf(bought, id).experience, goldOf(bought, side)]).toEqual([
    fullStrength,
    experience,
    left,
  ]);
  expect(() => buyBack(BUILT_IN_GAMES, bought, id)).toThrow('not a wiped-out unit');
});

test('a new profile keeps a unit’s history, and takes in none of its growth', () => {
  const veterans = ruled(deadMarch(), { type: 'unit', id: 'knights', set: { experience: 9 } });
  const knights = unitOf(veterans, 'knights');
  const entry = plainEntry(BUILT_IN_GAMES, veterans, knights);
  const after = ruled(
    veterans,
    reprofiling(BUILT_IN_GAMES, veterans, knights, {
      ...entry,
      models: 12,
      profile: { ...entry.profile, move: 9 },
    }),
  );
  expect(unitOf(after, 'knights')).toMatchObject({
    quality: 'veteran',
    fullStrength: 12,
    profile: { profile: { ...knights.profile.profile, move: 9 } },
  });
  expect(heroOf(after, 'baron-uther-dragonbane').unit).toBe('knights');
  expect(problemsInBooks(after)).toEqual([]);
});
