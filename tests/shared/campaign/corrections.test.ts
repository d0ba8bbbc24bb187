import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyAftermath } from '@shared/campaign/aftermath/aftermath';
import { takeBack, whyKept } from '@shared/campaign/aftermath/take-back';
import { battleInHand, countedBattles, withBattle } from '@shared/campaign/battle/battle';
import { chronicleOf } from '@shared/campaign/chronicle/chronicle';
import { buyBack } from '@shared/campaign/club/buying-back';
import { arrange, fixtureSchema } from '@shared/campaign/club/fixture';
import { leagueOf } from '@shared/campaign/club/league';
import { newCampaign } from '@shared/campaign/course/founding';
import { nextBattleOf, withoutBattleInHand } from '@shared/campaign/next-battle/next-battle';
import { problemsInBooks } from '@shared/campaign/record/audit';
import { accountOf, goldOf, strengthOf } from '@shared/campaign/record/books';
import { heroOf, sideOf, unitOf } from '@shared/campaign/record/campaign';
import { ransom } from '@shared/campaign/record/heroes';
import { onToBattle } from '@shared/campaign/running/autoplay';
import { campaignSummary } from '@shared/campaign/running/summary';
import { STANDARD_TABLES } from '@shared/campaign/tables';
import { umpire } from '@shared/campaign/umpire/umpire';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import { templateOf } from '@shared/ready-campaigns';
import { clash, DEAD, deadMarch, MEN, reported, ruled, settled, troy } from '../../support/campaigns';

const PLAYERS = ['ann', 'bob', 'cy'];
const [US, THEM, GUARD] = ['sea-peoples', 'trojans', 'sherden-guard'];
const paper = (id, strength, isHero = false) => ({ id, name: id, strength, isHero });
const joins = (name) => ({
  type: 'join',
  side: { name, colour: '#112233', emblem: 'star' },
  units: [paper(`${name}-chief`, 1, true), paper(`${name}-heir`, 1, true), paper(`${name}-pikes`, 12)],
});
/** Captives are common in it, since they are what a change of winner most disturbs. */
const TABLES = {
  ...STANDARD_TABLES,
  fates: STANDARD_TABLES.fates.toSpliced(4, 3, 'captured', 'captured', 'captured'),
};
const club = (more = {}) =>
  ruled(
    newCampaign(BUILT_IN_GAMES, { ...templateOf(BUILT_IN_GAMES, 'tabletop'), tables: TABLES, ...more }),
    ...PLAYERS.map(joins),
  );
const met = (campaign, camps) => arrange(BUILT_IN_GAMES, campaign, fixtureSchema.parse({ camps }));
const won = (campaign, winner, report = {}) =>
  settled(met(campaign, [['ann'], ['bob']]), { winner, ...report });
const correct = (campaign, battle, winner, more = {}) =>
  umpire(BUILT_IN_GAMES, campaign, {
    rulings: [{ type: 'record', battle, winner, date: null, ...more }],
    battle,
  });
const golds = (campaign) => campaign.sides.map(({ id }) => goldOf(campaign, id));
const story = (campaign) =>
  chronicleOf(BUILT_IN_GAMES, campaign)
    .flatMap(({ paragraphs }) => paragraphs)
    .join(' ');

/** All that a user can read off the books, but for the umpire's own notes. */
const books = (campaign) => ({
  sides: campaign.sides,
  units: campaign.units.map((unit) => ({ ...unit, ...accountOf(campaign, unit.id) })),
  heroes: campaign.heroes,
  gold: golds(campaign),
  league: leagueOf(campaign),
  ending: campaign.course.ending,
  summary: campaignSummary(BUILT_IN_GAMES, campaign),
  aftermaths: countedBattles(campaign).map(({ name, aftermath }) => ({ name, aftermath })),
});

describe('in a club', () => {
  const lineUp = fc.constantFrom(
    [['ann'], ['bob']],
    [['bob'], ['cy']],
    [['cy', 'ann'], ['bob']],
    [['ann'], ['bob'], ['cy']],
  );
  const verdict = fc.record({ camps: lineUp, victor: fc.nat(2) });
  const winnerOf = ({ camps, victor }) => camps[victor]?.[0] ?? null;
  const step = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.record({
        type: fc.constant('result'),
        verdict,
        lost: fc.nat(5),
        fell: fc.subarray(PLAYERS),
      }),
    },
    {
      weight: 4,
      arbitrary: fc.record({
        type: fc.constant('correct'),
        at: fc.nat(),
        verdict,
        recast: fc.boolean(),
        struck: fc.constantFrom(false, false, true),
      }),
    },
    { weight: 3, arbitrary: fc.record({ type: fc.constantFrom('takeBack', 'close', 'callOff') }) },
  );

  /** Types in those of a battle's losses that its armies can bear. */
  function withResult(campaign, { verdict, units, heroes }) {
    const { camps } = battleInHand(campaign);
    const there = camps.flatMap((camp) => [...camp.units, ...camp.heroes]);
    return reported(campaign, {
      winner: winnerOf(verdict),
      units: units
        .filter(({ unit }) => there.includes(unit))
        .map(({ unit, lost }) => ({ unit, lost: Math.min(lost, strengthOf(campaign, unit)) })),
      heroes: heroes.filter(({ hero }) => there.includes(hero)),
    });
  }

  /** Does a step to the books, and to `facts`, the plain list of what is now held to have happened. */
  function take(now, facts, { type, verdict, ...rest }) {
    const drafting = battleInHand(now) !== null;
    const applied = drafting ? applyAftermath(BUILT_IN_GAMES, now) : now;
    if (type === 'close') return ruled(applied, { type: now.course.ending ? 'resume' : 'end' });
    if (type === 'takeBack') return whyKept(now) ? now : takeBack(now);
    if (type === 'callOff') return drafting && facts.pop() ? withoutBattleInHand(now) : now;
    if (type === 'result') {
      const arranged = met(ruled(applied, { type: 'resume' }), verdict.camps);
      const { camps, seed } = battleInHand(arranged);
      const units = camps
        .flatMap((camp) => camp.units)
        .map((unit) => ({ unit, lost: Math.min(rest.lost, strengthOf(arranged, unit)) }));
      const fit = camps.flatMap((camp) => camp.heroes);
      const heroes = rest.fell
        .map((side) => ({ hero: `${side}-chief`, fate: 'fell' }))
        .filter(({ hero }) => fit.includes(hero));
      facts.push({ verdict, units, heroes, seed, struck: false });
      return withResult(arranged, facts.at(-1));
    }
    const closed = facts.length - Number(drafting);
    if (closed === 0) return now;
    const fact = facts[rest.at % closed];
    Object.assign(fact, {
      verdict: rest.recast ? verdict : { ...fact.verdict, victor: verdict.victor },
      struck: rest.struck,
    });
    return correct(now, (rest.at % closed) + 1, winnerOf(fact.verdict), {
      camps: fact.verdict.camps,
      struck: fact.struck,
    });
  }

  test('any order of results, corrections, take-backs and closings is as if the final facts had come first', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 24, size: 'max' }), async (steps) => {
        const facts = [];
        const taken = steps.reduce((now, next) => take(now, facts, next), club());
        const crooked = battleInHand(taken) ? applyAftermath(BUILT_IN_GAMES, taken) : taken;
        const straight = facts
          .filter(({ struck }) => !struck)
          .reduce((now, fact) => {
            const arranged = met(now, fact.verdict.camps);
            return applyAftermath(
              BUILT_IN_GAMES,
              withResult(withBattle(arranged, { ...battleInHand(arranged), seed: fact.seed }), fact),
            );
          }, club());
        expect(books(crooked)).toEqual(
          books(crooked.course.ending ? ruled(straight, { type: 'end' }) : straight),
        );
        expect(problemsInBooks(crooked)).toEqual([]);
      }),
      { seed: 16, numRuns: 200 },
    );
  });

  test('gold, experience and the ending go to the true winner', () => {
    const after = correct(ruled(won(club(), 'ann'), { type: 'end' }), 1, 'bob');
    expect(golds(after)).toEqual([0, 3, 0]);
    expect(['ann-pikes', 'bob-pikes'].map((id) => unitOf(after, id).experience)).toEqual([3 + 1, 3 + 2]);
    expect(after.course.ending).toMatchObject({ winner: 'bob', name: 'bob on top' });
    expect(story(after)).not.toMatch(/ann (under \S+ )?(beat|headed)/i);
  });

  test('the ending follows new points and new names too', () => {
    const closed = ruled(won(club(), 'ann'), { type: 'end' });
    expect(ruled(closed, { type: 'side', id: 'ann', set: { player: 'Anna' } }).course.ending.name).toBe(
      'Anna on top',
    );
    expect(ruled(closed, { type: 'points', points: { win: 0, draw: 0, loss: 1 } }).course.ending.winner).toBe(
      'bob',
    );
  });

  test('a league of a set length is open again when a battle is struck out', () => {
    const struck = correct(won(won(club({ length: 2 }), 'ann'), 'ann'), 1, 'ann', { struck: true });
    expect(struck.course.ending).toBeNull();
    expect(won(struck, 'ann').course.ending.text).toContain('after 2 battles');
  });

  test('what the umpire gave or took since stays given or taken, and spent spoils are owed', () => {
    const edited = ruled(
      won(club(), 'ann', { units: [{ unit: 'ann-pikes', lost: 9 }] }),
      { type: 'side', id: 'ann', set: { gold: 1 } },
      { type: 'unit', id: 'ann-pikes', set: { experience: 7, strength: 11 } },
    );
    const after = correct(edited, 1, 'bob');
    expect([
      goldOf(after, 'ann'),
      unitOf(after, 'ann-pikes').experience,
      strengthOf(after, 'ann-pikes'),
    ]).toEqual([-2, 6, 11]);
    expect(problemsInBooks(after)).toEqual([]);
    expect(books(correct(after, 1, 'ann'))).toEqual(books(edited));
  });

  test('the ransom of a hero who was never taken is paid back, and paid again if he was', () => {
    const taken = won(won(club({ tables: { ...TABLES, fates: Array(11).fill('captured') } }), 'ann'), 'bob', {
      heroes: [{ hero: 'ann-chief', fate: 'fell' }],
    });
    const paid = ransom(ruled(taken, { type: 'side', id: 'ann', set: { gold: 6 } }), 'ann-chief');
    const after = correct(paid, 2, 'ann');
    expect([golds(paid), golds(after)]).toEqual([
      [0, 9, 0],
      [9, 0, 0],
    ]);
    expect(story(after)).not.toContain('ransomed');
    expect(books(correct(after, 2, 'bob'))).toEqual(books(paid));
  });

  test('a battle can be given to a player who joined after it', () => {
    const after = correct(ruled(won(club(), 'ann'), joins('di')), 1, 'di', { camps: [['di'], ['bob']] });
    const straight = settled(met(ruled(club(), joins('di')), [['di'], ['bob']]), { winner: 'di' });
    const byId = (rows) => rows.toSorted((a, b) => a.id.localeCompare(b.id));
    expect(after.battles[0].name).toBe('di v bob');
    expect(byId(books(after).units)).toEqual(byId(books(straight).units));
    expect([goldOf(after, 'di'), goldOf(after, 'ann'), problemsInBooks(after)]).toEqual([3, 0, []]);
  });

  test('a unit that was bought back costs nothing once its loss is struck out', () => {
    const league = newCampaign(BUILT_IN_GAMES, templateOf(BUILT_IN_GAMES, 'open'));
    const [first, second] = league.sides.map(({ id }) => id);
    const { id, fullStrength } = league.units.find(({ side }) => side === first);
    const wiped = settled(met(league, [[first], [second]]), {
      winner: first,
      units: [{ unit: id, lost: fullStrength }],
    });
    const bought = buyBack(BUILT_IN_GAMES, wiped, id);
    expect([goldOf(bought, first), strengthOf(bought, id)]).toEqual([1, fullStrength]);
    expect(books(correct(bought, 1, first, { struck: true }))).toEqual(books(league));
  });

  test('a correction that changed only the record outlives Take back, and no more than its battle', () => {
    const fought = won(club(), 'ann');
    const corrections = [{ battle: 1, winner: 'bob', date: null }];
    const entry = {
      number: 9,
      kind: 'ruling',
      battle: 1,
      facts: [],
      changes: [{ table: 'course', id: '', set: { corrections } }],
    };
    const draft = takeBack({
      ...fought,
      course: { ...fought.course, corrections },
      log: [...fought.log, entry],
    });
    expect(golds(applyAftermath(BUILT_IN_GAMES, draft))).toEqual([0, 3, 0]);
    expect(golds(won(withoutBattleInHand(draft), 'ann'))).toEqual([3, 0, 0]);
  });
});

describe('in a chain or on a map', () => {
  test('the last battle takes the other road while nothing has been done since', () => {
    const report = { units: [{ unit: GUARD, lost: 3 }] };
    const [after, straight] = [
      correct(settled(troy(), { winner: US, ...report }), 1, THEM),
      settled(troy(), { winner: THEM, ...report }),
    ];
    expect([books(after), after.course]).toEqual([books(straight), straight.course]);
    const [field, beaten] = [
      correct(settled(clash(), { winner: MEN }), 1, DEAD),
      settled(clash(), { winner: DEAD }),
    ];
    expect([books(field), field.forces, field.places]).toEqual([books(beaten), beaten.forces, beaten.places]);
  });

  test('an older one keeps its road and its men, and gives up its gold and experience', () => {
    const later = settled(settled(troy(), { winner: US, units: [{ unit: GUARD, lost: 1 }] }), { winner: US });
    const after = correct(later, 1, THEM);
    expect([after.course.stage, after.ledger]).toEqual([later.course.stage, later.ledger]);
    expect([golds(later), golds(after)]).toEqual([
      [6, 0],
      [3, 3],
    ]);
    expect([later, after].map((it) => heroOf(it, 'mopsos').experience)).toEqual([4, 3]);
    expect(() => correct(later, 1, US, { struck: true })).toThrow('Only a club’s battle');
  });

  test.each([
    ['chain', troy],
    ['map', () => deadMarch({ events: templateOf(BUILT_IN_GAMES, 'dead-march').events })],
  ])('in a whole %s, corrections move no man, and correcting them back leaves no trace', async (_, begin) => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.nat(2), fc.nat(3), fc.nat(2)), { minLength: 5, maxLength: 5 }),
        async (days) => {
          let war = begin();
          const winner = (number, pick) =>
            war.battles.concat(nextBattleOf(BUILT_IN_GAMES, war) ?? [])[number - 1].camps[pick]?.sides[0] ??
            null;
          for (const [victor, lost] of days) {
            war = onToBattle(BUILT_IN_GAMES, war);
            if (war.course.ending) break;
            const { number, camps } = nextBattleOf(BUILT_IN_GAMES, war);
            const units = camps
              .flatMap((camp) => camp.units)
              .map((unit) => ({ unit, lost: Math.min(lost, strengthOf(war, unit)) }));
            const heroes = camps
              .flatMap((camp) => camp.heroes.slice(lost, lost + 1))
              .map((hero) => ({ hero, fate: 'fell' }));
            war = settled(war, { winner: winner(number, victor), units, heroes });
          }
          const older = war.battles.slice(0, -1).map(({ number }) => number);
          const all = (start, column) =>
            older.reduce(
              (now, number) => correct(now, number, winner(number, days[number - 1][column])),
              start,
            );
          const changed = all(war, 2);
          expect([changed.ledger, changed.forces, changed.places, changed.course]).toEqual([
            war.ledger,
            war.forces,
            war.places,
            war.course,
          ]);
          for (const { side, victory } of leagueOf(changed)) {
            const spoils = changed.treasury.filter((it) => it.side === side.id && it.kind === 'spoils');
            expect(spoils.map(({ amount }) => amount)).toEqual(Array(victory).fill(3));
          }
          expect(problemsInBooks(changed)).toEqual([]);
          expect(books(all(changed, 0))).toEqual(books(war));
        },
      ),
      { seed: 16, numRuns: 6 },
    );
  });
});

test('a ransomed leader takes back his command, and his heir does not take it from him', () => {
  const captured = (campaign, hero) => won(campaign, 'bob', { heroes: [{ hero, fate: 'captured' }] });
  const one = captured(ruled(club(), { type: 'side', id: 'ann', set: { gold: 20 } }), 'ann-chief');
  const leader = (campaign) => sideOf(campaign, 'ann').leader;
  expect([leader(one), leader(ransom(one, 'ann-chief'))]).toEqual(['ann-heir', 'ann-chief']);
  expect(story(ransom(one, 'ann-chief'))).toContain('and took back the command');
  expect(leader(ruled(one, { type: 'hero', id: 'ann-chief', set: { status: 'fit' } }))).toBe('ann-chief');
  const both = captured(one, 'ann-heir');
  for (const order of [
    ['ann-chief', 'ann-heir'],
    ['ann-heir', 'ann-chief'],
  ])
    expect(leader(order.reduce((now, hero) => ransom(now, hero), both))).toBe('ann-chief');
});
