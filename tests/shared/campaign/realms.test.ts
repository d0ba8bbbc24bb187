import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyAftermath } from '@shared/campaign/aftermath/aftermath';
import { quickChances, quickResult, weighed } from '@shared/campaign/battle/quick-battle';
import { chronicleOf } from '@shared/campaign/chronicle/chronicle';
import { answerTo, resolvesOf } from '@shared/campaign/computer/council';
import { situationOf } from '@shared/campaign/computer/situation';
import { endTurn } from '@shared/campaign/map-turn/end-turn';
import { respond } from '@shared/campaign/map-turn/responses';
import { unitsIn } from '@shared/campaign/map/forces';
import { placesHeld, statesByTurn } from '@shared/campaign/map/history';
import { relationOf } from '@shared/campaign/map/relations';
import { rulerOf } from '@shared/campaign/map/rulers';
import { sightingsOf, sightOf } from '@shared/campaign/map/sight';
import { incomeOf, upkeepOf } from '@shared/campaign/map/supply';
import { viewFor } from '@shared/campaign/map/view';
import { nextBattleOf } from '@shared/campaign/next-battle/next-battle';
import { lossesBehind, scaledArmies } from '@shared/campaign/next-battle/scaling';
import { problemsInBooks } from '@shared/campaign/record/audit';
import { armyOf, goldOf, strengthOf } from '@shared/campaign/record/books';
import { campaignSchema, holdingOf } from '@shared/campaign/record/campaign';
import { playedThrough } from '@shared/campaign/running/autoplay';
import { playOn, settleOthers, withBattleSettled } from '@shared/campaign/running/settling';
import { summaryOfTrials } from '@shared/campaign/running/trial';
import { scriptedDice } from '@shared/core/dice/dice';
import { runningTotals } from '@shared/core/running-totals';
import { BUILT_IN_GAMES as GAMES } from '@shared/games/built-in';
import { missionAt } from '@shared/general/campaign-link';
import { campaignTrials } from '@shared/ready-campaigns/trials';
import { ruled, settled } from '../../support/campaigns';
import { command, foot, generated, hostOf, marched, say, threeNations } from '../../support/realms';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const men = (campaign, side) => sum(armyOf(campaign, side).map(({ id }) => strengthOf(campaign, id)));
const atWar = (changes = {}, ...rest) =>
  threeNations({ diplomacy: { wars: [['a', 'b']], alliances: [] }, ...changes }, ...rest);
const put = (campaign, side, place) =>
  ruled(campaign, { type: 'force', id: hostOf(campaign, side).id, set: { place } });
const give = (campaign, holder, ...places) =>
  ruled(campaign, ...places.map((id) => ({ type: 'place', id, set: { holder } })));
const after = (campaign, turns) => (turns === 0 ? campaign : after(marched(campaign), turns - 1));
const story = (campaign) =>
  chronicleOf(GAMES, campaign)
    .flatMap(({ paragraphs }) => paragraphs)
    .join(' ');
const agreed = (campaign, from, act, to) => say(say(campaign, from, act, to), to, 'accept', from);
const met = (campaign = atWar()) => marched(campaign, { a: 'mid', b: 'mid' });

describe('war and peace', () => {
  test('a nation at peace is closed until it gives passage, and then keeps its land', () => {
    expect(() => marched(threeNations(), { a: 'b2' })).toThrow('Ask for passage, or declare war');
    const there = marched(marched(agreed(threeNations(), 'a', 'passage', 'b'), { a: 'b2' }));
    expect([hostOf(there, 'a').place, holdingOf(there, 'b2').holder, there.course.turn]).toEqual([
      'b2',
      'b',
      3,
    ]);
  });

  test('a peace sends the invader home, and breaking its truce is a betrayal', () => {
    const besieging = put(give(put(atWar(), 'b', 'b1'), 'a', 'mid'), 'a', 'b2');
    const peace = agreed(give(put(besieging, 'b', 'b2'), 'b', 'b2'), 'a', 'peace', 'b');
    expect(hostOf(peace, 'a').place).toBe('mid');
    const betrayed = say(after(peace, 6), 'a', 'war', 'b');
    expect(story(betrayed)).toContain('King Old a of Aland betrayed the truce and declared war on Bland.');
    expect(betrayed.course.oathbreakers).toEqual(['a']);
    expect(say(after(peace, 7), 'a', 'war', 'b').course.oathbreakers).toBeUndefined();
  });

  test('tribute is a fifth of the payer’s first income, for six turns', () => {
    const later = after(agreed(threeNations(), 'a', 'demand-tribute', 'b'), 8);
    expect(['a', 'b', 'c'].map((side) => goldOf(later, side))).toEqual([112, 88, 100]);
    expect(problemsInBooks(later)).toEqual([]);
  });

  test('one proposal a turn, and silence refuses it', () => {
    const asked = say(threeNations(), 'a', 'alliance', 'b');
    expect(() => say(asked, 'a', 'passage', 'b')).toThrow('already gone');
    const next = marched(asked);
    expect([next.course.proposals, relationOf(next.course, 'a', 'b').state]).toEqual([[], 'peace']);
    expect(story(viewFor(next, 'b'))).toContain('refused');
    expect(story(viewFor(next, 'c'))).not.toContain('refused');
  });

  test('allies at one place make one camp, and a neutral stands aside', () => {
    const camps = (campaign) =>
      nextBattleOf(GAMES, marched(campaign, { a: 'mid', b: 'mid', c: 'mid' }))
        .camps.map(({ sides }) => sides.toSorted())
        .toSorted();
    expect(camps(atWar())).toEqual([['a'], ['b']]);
    expect(camps(say(agreed(atWar(), 'a', 'alliance', 'c'), 'c', 'war', 'b'))).toEqual([['a', 'c'], ['b']]);
  });

  test('three enemies at one place fight two battles', () => {
    const first = marched(threeNations({ diplomacy: undefined }), { a: 'mid', b: 'mid', c: 'mid' });
    const winner = nextBattleOf(GAMES, first).camps[0].sides[0];
    const second = settled(settled(first, { winner }), { winner });
    expect([second.course.turn, holdingOf(second, 'mid').holder]).toEqual([2, winner]);
  });

  test('a nation with no land falls, and the rest fight on', () => {
    const fallen = give(atWar(), 'a', 'c1', 'c2');
    expect([fallen.course.fallen, fallen.course.ending, men(fallen, 'c')]).toEqual([['c'], null, 0]);
    expect(marched(fallen).course.turn).toBe(2);
    expect(problemsInBooks(fallen)).toEqual([]);
  });
});

describe('the computer’s rulers', () => {
  const situation = (campaign, side) => situationOf(GAMES, campaign, campaign.template, side);
  const unfogged = (campaign) => ruled(campaign, { type: 'fog', on: false });
  const wars = (campaign, side) =>
    resolvesOf(situation(campaign, side), scriptedDice([1, 1])).filter(({ act }) => act === 'war');

  test('make a league against a nation that has grown too great, and refuse it peace', () => {
    const great = unfogged(give(atWar(), 'a', 'mid', 'isle'));
    expect(wars(great, 'c')).toEqual([{ act: 'war', to: 'a', motive: { why: 'league' } }]);
    const offer = { from: 'a', to: 'b', kind: 'peace', motive: { why: 'will' } };
    expect(answerTo(situation(great, 'b'), offer)).toEqual({ accepted: false, motive: { why: 'league' } });
  });

  test.each([
    ['treacherous', ['b']],
    ['honourable', []],
  ])('a %s one breaks a truce with %j', (character, victims) => {
    const start = threeNations({}, undefined, { a: { character, aim: { kind: 'claim', place: 'b2' } } });
    const bound = agreed(agreed(start, 'a', 'alliance', 'c'), 'a', 'demand-tribute', 'b');
    const free = {
      ...bound,
      course: { ...bound.course, relations: bound.course.relations.map(({ tribute: _, ...it }) => it) },
    };
    expect(wars(free, 'a').map(({ to }) => to)).toEqual(victims);
  });

  test('an old king dies in the winter, and his heir has an aim of her own', () => {
    const spring = after(
      give(threeNations({ firstYear: 400 }, undefined, { a: { age: 100 } }), 'a', 'mid'),
      6,
    );
    expect(['a', 'b'].map((side) => rulerOf(spring.course, spring.template, side).name)).toEqual([
      'Young a',
      'Old b',
    ]);
    expect(story(spring)).toContain('the crown passed to the greedy Young a, whose aim was to hold MID');
    expect(spring.treasury.filter(({ kind }) => kind === 'event')).toMatchObject([{ side: 'a', amount: 15 }]);
  });
});

describe('when forces meet', () => {
  test('withdrawing costs a tenth of the force, and the place', () => {
    const gone = respond(GAMES, met(), 'a', 'withdraw');
    expect([
      men(gone, 'a'),
      hostOf(gone, 'a').place,
      holdingOf(gone, 'mid').holder,
      gone.battles.length,
    ]).toEqual([90, 'a2', 'b', 0]);
  });

  test('help comes two times in three, and is sent for once', () => {
    const split = command(atWar(), 'a', { type: 'split', force: hostOf(atWar(), 'a').id, members: ['u0'] });
    const meeting = met(split);
    const sent = (seed) => respond(GAMES, { ...meeting, course: { ...meeting.course, seed } }, 'a', 'help');
    const came = Array.from({ length: 300 }, (_, seed) => sent(String(seed))).filter(({ forces }) =>
      forces.every(({ place }) => place !== 'a2'),
    );
    expect(came.length).toBeGreaterThan(175);
    expect(came.length).toBeLessThan(225);
    expect(nextBattleOf(GAMES, came[0]).camps.map(({ units }) => units.length)).toEqual([5, 5]);
    expect(() => respond(GAMES, sent('1'), 'a', 'help')).toThrow('one road away');
  });

  test('a skirmish at three to one settles itself', () => {
    const weak = ruled(
      atWar(),
      ...armyOf(atWar(), 'a').map(({ id }) => ({ type: 'unit', id, set: { strength: 6 } })),
    );
    expect([met(weak).course.turn, men(met(weak), 'a'), hostOf(met(weak), 'a').place]).toEqual([2, 27, 'a2']);
  });

  test('other nations’ battles settle themselves, and a bystander learns only who won', () => {
    const meeting = ruled(
      met(),
      ...['a', 'b'].map((id) => ({ type: 'side', id, set: { commander: 'drilled' } })),
    );
    const view = viewFor(settleOthers(GAMES, meeting), 'c');
    expect(view.battles).toMatchObject([{ camps: [{ units: [] }, { units: [] }], aftermath: { units: [] } }]);
    expect(story(view)).toMatch(/At MID, (Aland|Bland)/);
    expect(() => playOn(GAMES, meeting, null)).toThrow('A person commands');
  });
});

describe('what holds back a snowball', () => {
  test('upkeep is a share of each unit’s price, half as much again on a long line, and a far place pays half', () => {
    const start = atWar({ upkeep: 10 });
    const far = put(give(put(start, 'b', 'c1'), 'a', 'mid', 'b2', 'b1'), 'a', 'b1');
    expect([start, far].map((it) => upkeepOf(GAMES, it, it.template, 'a'))).toEqual([5, 7]);
    expect(incomeOf(far, far.template, 'a')).toBe(22);
  });

  test('an unpaid army loses a unit, and one can be sent home instead', () => {
    const broke = ruled(atWar({ upkeep: 22 }), { type: 'side', id: 'a', set: { gold: 0 } });
    expect(armyOf(marched(broke), 'a')).toHaveLength(4);
    const thrifty = marched(
      command(broke, 'a', { type: 'dismiss', force: hostOf(broke, 'a').id, members: ['u3'] }),
    );
    expect([armyOf(thrifty, 'a').length, goldOf(thrifty, 'a')]).toEqual([4, 2]);
  });

  test('levies rise for lost home ground, draw no pay, and go home with the peace', () => {
    const risen = marched(give(put(atWar({ militia: true, upkeep: 10 }), 'a', 'a1'), 'b', 'a2'));
    expect([armyOf(risen, 'a').length, upkeepOf(GAMES, risen, risen.template, 'a')]).toEqual([6, 5]);
    expect(armyOf(marched(agreed(risen, 'a', 'peace', 'b')), 'a')).toHaveLength(5);
  });

  test('more units than one force can have go hungry together', () => {
    const crowded = ruled(atWar({ upkeep: 1 }), { type: 'enlist', side: 'a', place: 'a2', units: foot(4) });
    expect(men(marched(crowded), 'a')).toBe(162);
  });

  test('winter costs a marching force, mends one at home, and closes the sea', () => {
    const winter = after(put(threeNations({ firstYear: 400 }), 'b', 'b1'), 5);
    const hurt = ruled(winter, {
      type: 'unit',
      id: unitsIn(winter, hostOf(winter, 'c').id)[0].id,
      set: { strength: 12 },
    });
    const spring = marched(hurt, { a: 'a1', b: 'isle' });
    expect([men(spring, 'a'), men(spring, 'c'), hostOf(spring, 'b').place]).toEqual([85, 97, 'b1']);
    expect(holdingOf(marched(spring), 'isle').holder).toBe('b');
  });
});

describe('fog, for every nation', () => {
  test('scouts show a far place for the turn, and the report of it grows old', () => {
    const scouted = command(atWar(), 'a', { type: 'scout', place: 'b2' });
    expect([goldOf(scouted, 'a'), viewFor(scouted, 'a').forces.map(({ side }) => side)]).toEqual([
      19,
      ['a', 'b'],
    ]);
    const reports = (turns) => sightingsOf(viewFor(after(scouted, turns), 'a'), scouted.template, 'a');
    expect(reports(3)).toMatchObject([{ name: 'Host b', place: 'b2', units: 5, turn: 1 }]);
    expect(reports(4)).toEqual([]);
    expect(viewFor(after(scouted, 1), 'c').course.sightings).toEqual([]);
  });

  test('through whole wars, a view holds no hidden force, gold or errand, and is all that the computer plans from', () => {
    for (const state of ['fog', 'mist'].flatMap((seed) =>
      statesByTurn(playedThrough(GAMES, generated(seed), 10)).filter((_, at) => at % 3 === 1),
    ))
      for (const { id } of state.sides.filter((side) => !state.course.fallen?.includes(side.id))) {
        const [view, sight] = [viewFor(state, id), sightOf(state, state.template, id)];
        expect(view.forces.filter(({ place }) => !sight.has(place))).toEqual([]);
        const { scouted = [], sightings = [] } = view.course;
        const owners = [...view.treasury, ...scouted]
          .map(({ side }) => side)
          .concat(sightings.map(({ by }) => by));
        expect(owners.filter((side) => side !== id)).toEqual([]);
        const told = view.log.flatMap(({ facts }) => facts);
        expect(
          told.filter(({ type, secret }) => /Marched|Joined|income|militia/.test(type) && secret !== id),
        ).toEqual([]);
        expect(situationOf(GAMES, view, state.template, id)).toEqual(
          situationOf(GAMES, state, state.template, id),
        );
      }
  });
});

describe('the quick resolver', () => {
  const battleOf = (campaign) => [campaign, campaign.template, nextBattleOf(GAMES, campaign)];

  test('weighs ground and kind, and gives the stronger 1 for each 15%', () => {
    const { places, powers } = threeNations().template;
    const riders = powers.with(0, {
      ...powers[0],
      forces: [{ ...powers[0].forces[0], units: foot(5, 'Knights') }],
    });
    const scales = (ground) =>
      weighed(
        ...battleOf(met(atWar({ powers: riders, places: places.map((place) => ({ ...place, ground })) }))),
      )
        .map(({ might, edge }) => [might, edge])
        .toSorted();
    expect(scales('vale')).toEqual([
      [50, 0],
      [65, 2],
    ]);
    expect(scales('forest')).toEqual([
      [49, 0],
      [50, 0],
    ]);
  });

  // Of 1,296 throws of 2d6 against 2d6, each side wins 575 and 146 tie. Counting three clashes gives 43.28% each.
  test('equal armies win as often as the dice say, in the forecast and in the event', () => {
    const [campaign, map, battle] = battleOf(met());
    const [one, other] = quickChances(campaign, map, battle, 8000).sides;
    expect(one.chance).toBe(other.chance);
    expect(Math.abs(one.chance - 0.4328)).toBeLessThan(0.017);
    const winners = Array.from(
      { length: 1500 },
      (_, seed) => quickResult(campaign, map, { ...battle, seed: String(seed) }).outcome.winner,
    );
    expect(Math.abs(winners.filter((it) => it === 'a').length / 1500 - 0.4328)).toBeLessThan(0.04);
  });

  test('a battle that is called off and settled again comes out the same', () => {
    expect(applyAftermath(GAMES, withBattleSettled(GAMES, met()))).toEqual(
      applyAftermath(GAMES, withBattleSettled(GAMES, met())),
    );
  });
});

test('against the general, an army that stood at the place defends it, and two that met there fight it out', () => {
  const missions = (campaign) =>
    ['a', 'b'].map((enemy) => missionAt(campaign, nextBattleOf(GAMES, campaign), enemy));
  expect(missions(met())).toEqual(['battle', 'battle']);
  expect(missions(marched(marched(atWar(), { b: 'mid' }), { a: 'mid' }))).toEqual(['attack', 'defend']);
});

describe('scaling a battle', () => {
  test('joins horse to horse and foot to foot, though the smallest two are one of each', () => {
    const campaign = generated('scale');
    const kinds = ['Knights', 'Hussars', 'Skirmishers', 'Longbowmen'];
    const bySize = armyOf(campaign, campaign.sides[0].id)
      .toSorted((a, b) => a.fullStrength - b.fullStrength)
      .map(({ id }) => id);
    const ids = [bySize[0], bySize.at(-1), bySize[1], bySize.at(-2)];
    const units = campaign.units.map((unit) => {
      const kind = kinds[ids.indexOf(unit.id)];
      return kind ? { ...unit, name: kind, kind } : unit;
    });
    const [army] = scaledArmies({ ...campaign, units }, [{ units: ids }], { units: 2, figures: null });
    expect(army.map(({ parts }) => parts.map(({ unit }) => ids.indexOf(unit)).toSorted())).toEqual([
      [0, 1],
      [2, 3],
    ]);
  });

  test('fits the collection, fields every unit once, and carries losses back in proportion', async () => {
    const campaign = playedThrough(GAMES, generated('scale'), 6);
    const camps = campaign.sides
      .slice(0, 2)
      .map(({ id }) => ({ units: armyOf(campaign, id).map((unit) => unit.id) }));
    await fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 10 }),
        fc.integer({ min: 1, max: 100 }),
        fc.nat(100),
        (units, figures, percent) => {
          for (const [index, army] of scaledArmies(campaign, camps, { units, figures }).entries()) {
            expect(army.length).toBeLessThanOrEqual(units);
            expect(sum(army.map((unit) => unit.figures))).toBeLessThanOrEqual(figures);
            expect(army.flatMap(({ parts }) => parts.map(({ unit }) => unit)).toSorted()).toEqual(
              camps[index].units.toSorted(),
            );
            for (const unit of army) {
              const lost = Math.round((unit.figures * percent) / 100);
              const left = lossesBehind(unit, lost, 0).map(
                (line) => strengthOf(campaign, line.unit) - line.lost,
              );
              expect(left.every((strength) => (lost === unit.figures ? strength === 0 : strength > 0))).toBe(
                true,
              );
              const due = sum(unit.parts.map(({ strength }) => strength)) * (1 - lost / unit.figures);
              expect(Math.abs(sum(left) - due)).toBeLessThanOrEqual(unit.parts.length);
            }
          }
        },
      ),
      { seed: 3, numRuns: 60 },
    );
    expect(scaledArmies(campaign, camps, { units: 100, figures: null })).toBeNull();
  });
});

describe('generated wars', () => {
  test.each([2, 3, 5, 8])(
    'of %i nations end, with books that balance and survive being shared',
    (nations) => {
      const end = playedThrough(GAMES, generated(`war ${nations}`, { nations, places: 4 * nations }));
      expect([problemsInBooks(end), end.course.ending === null]).toEqual([[], false]);
      const shared = JSON.parse(JSON.stringify(end));
      expect(campaignSchema.parse(shared)).toEqual(shared);
      expect(story(end)).not.toMatch(/undefined|null|\{| {2}| [.,]/);
      const turns = statesByTurn(end);
      expect(turns.map(({ course }) => course.turn)).toEqual(turns.map((_, at) => at + 1));
      expect(placesHeld(turns.at(-1))).toEqual(placesHeld(end));
    },
  );

  test.each(GAMES.campaignGames.map(({ id }) => id))('under %s begin with armies that can fight', (rules) => {
    const fought = playedThrough(GAMES, generated('rules', { rules, nations: 3, places: 9 }), 1);
    expect([fought.battles.length, problemsInBooks(fought)]).toEqual([1, []]);
  });

  test('the computer beats a nation that only holds, on a map of four places', () => {
    const batch = {
      template: 'realms',
      request: { rules: 'tabletop', nations: 2, places: 4 },
      options: {},
      seed: 'idle',
      from: 0,
      games: 20,
    };
    expect(
      summaryOfTrials(campaignTrials(GAMES, { ...batch, idle: 'nation-1' })).wins['nation-2'],
    ).toBeGreaterThanOrEqual(19);
  });

  test('the computer takes the empty village that wins the war, though a stronger enemy is near', () => {
    const start = atWar(
      { victory: { worth: 3, capital: true, leader: false, turns: 12 } },
      { a: 'drilled', b: 'human', c: 'human' },
    );
    const overawed = ruled(start, { type: 'enlist', side: 'b', place: 'b2', units: foot(3) });
    expect(['b', 'c'].reduce((now, side) => endTurn(GAMES, now, side), overawed).course.ending?.winner).toBe(
      'a',
    );
  });
});

test('running totals agree with a plain sum on every version of a list, in any order', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), fc.integer({ min: -9, max: 9 }), fc.nat())), (steps) => {
      const totals = runningTotals(
        () => ({ sum: 0 }),
        (sums, { amount }, sign) => (sums.sum += sign * amount),
      );
      const versions = [[{ amount: 1 }]];
      for (const [parent, amount, asked] of steps) {
        versions.push(totals.appended(versions[parent % versions.length], { amount }));
        const list = versions[asked % versions.length];
        expect(totals.of(list).sum).toBe(sum(list.map((row) => row.amount)));
      }
    }),
    { seed: 1 },
  );
});
