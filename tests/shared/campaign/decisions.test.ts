import { describe, expect, test } from 'vitest';
import { amend, applyAftermath, draftAftermath } from '@shared/campaign/aftermath/aftermath';
import { takeBack } from '@shared/campaign/aftermath/take-back';
import { giveCampOrder, purchasesIn } from '@shared/campaign/chain/camp';
import { waysAhead } from '@shared/campaign/chain/road';
import { chronicleOf } from '@shared/campaign/chronicle/chronicle';
import { carryOn } from '@shared/campaign/course/course';
import { newCampaign } from '@shared/campaign/course/founding';
import { choose } from '@shared/campaign/events/dilemmas';
import { viewFor } from '@shared/campaign/map/view';
import { battleToFight, nextBattleOf, scenarioAt } from '@shared/campaign/next-battle/next-battle';
import { NO_AMENDMENTS } from '@shared/campaign/record/amendments';
import { problemsInBooks } from '@shared/campaign/record/audit';
import { armyOf, goldOf, strengthOf } from '@shared/campaign/record/books';
import { heroOf, rulesAt, unitOf } from '@shared/campaign/record/campaign';
import { growthOf } from '@shared/campaign/record/heroes';
import { onToBattle, playedThrough } from '@shared/campaign/running/autoplay';
import { NO_PERK } from '@shared/campaign/tables';
import { waysFrom } from '@shared/campaign/template/chain';
import { choice, dilemma, gold, losses, risking } from '@shared/campaign/template/events';
import { BUILT_IN_GAMES as GAMES } from '@shared/games/built-in';
import { templateOf } from '@shared/ready-campaigns';
import { reported, ruled, settled } from '../../support/campaigns';
import { marched, threeNations } from '../../support/realms';

const US = 'sea-peoples';
const troy = (changes = {}, seed = 'troy') =>
  newCampaign(GAMES, { ...templateOf(GAMES, US), events: [], ...changes }, { seed });
const order = (campaign, ...orders) =>
  orders.reduce((now, it) => carryOn(GAMES, giveCampOrder(GAMES, now, it)), campaign);
const road = (way) => ({ type: 'road', way });
const men = (campaign, side = US) =>
  armyOf(campaign, side).reduce((sum, { id }) => sum + strengthOf(campaign, id), 0);
const story = (campaign) =>
  chronicleOf(GAMES, campaign)
    .flatMap(({ paragraphs }) => paragraphs)
    .join(' ');
const wound = (campaign, id, strength) => ruled(campaign, { type: 'unit', id, set: { strength } });

describe('the road', () => {
  const won = (seed?) => settled(troy({}, seed), { winner: US });

  test('waits at a fork, and each way brings what it said', () => {
    expect([nextBattleOf(GAMES, won()), waysAhead(won(), won().template).length]).toEqual([null, 3]);
    expect(() => battleToFight(GAMES, won())).toThrow('a choice to make');
    const [gulf, plunder] = [0, 2].map((way) => order(won(), road(way)));
    expect([gulf.course.stage, armyOf(gulf, US).at(-1).name, goldOf(gulf, US)]).toEqual([
      'thebe',
      'Captured Chariots',
      5,
    ]);
    expect([plunder.course.stage, goldOf(plunder, US)]).toEqual(['lekton', 10]);
    expect(() => order(gulf, road(0))).toThrow('No such road');
  });

  test('a hazard strikes half the time on a 3, and a quarter of the time with scouts', () => {
    const fork = won();
    const struck = (...orders) =>
      Array.from({ length: 200 }, (_, seed) =>
        order({ ...fork, course: { ...fork.course, seed: String(seed) } }, ...orders),
      ).filter((it) => men(it) < men(fork)).length;
    expect(Math.abs(struck(road(1)) - 100)).toBeLessThan(20);
    expect(Math.abs(struck({ type: 'scout' }, road(1)) - 50)).toBeLessThan(18);
  });

  test('taking the aftermath back undoes the road and what was bought', () => {
    const waiting = reported(troy(), { winner: US });
    const spent = order(applyAftermath(GAMES, waiting), road(2), { type: 'hire', unit: 'cretan-bowmen' });
    expect({ ...takeBack(spent), log: null }).toEqual({ ...waiting, log: null });
  });

  test('every way through The Road to Troy is five battles long', () => {
    const { stages } = troy().template;
    const lengths = (id) =>
      stages
        .filter((it) => it.id === id)
        .flatMap(waysFrom)
        .flatMap(({ to }) => (stages.some((it) => it.id === to) ? lengths(to).map((n) => n + 1) : [1]));
    expect(new Set(lengths('landing'))).toEqual(new Set([5]));
  });

  test('the computer makes the choices of an army that it leads', () => {
    const start = newCampaign(GAMES, templateOf(GAMES, US), { commanders: { trojans: 'human' } });
    expect(nextBattleOf(GAMES, settled(start, { winner: US })).number).toBe(2);
  });
});

describe('the camp', () => {
  test('a rest is bought once, and only for an army that needs it', () => {
    expect(() => order(troy(), { type: 'rest' })).toThrow('Nobody needs it');
    const rested = order(wound(troy({ treasury: 9 }), 'sherden-guard', 2), { type: 'rest' });
    expect([strengthOf(rested, 'sherden-guard'), goldOf(rested, US)]).toEqual([3, 7]);
    expect(() => order(rested, { type: 'rest' })).toThrow('has rested');
  });

  test('a unit is hired once, for gold that the side has', () => {
    const hire = { type: 'hire', unit: 'achaean-hirelings' };
    expect(() => order(troy(), hire)).toThrow('you have 2');
    const hired = order(troy({ treasury: 20 }), hire);
    expect(purchasesIn(GAMES, hired, hired.template).map((it) => it.order.unit)).not.toContain(hire.unit);
    expect([armyOf(hired, US).length, problemsInBooks(hired)]).toEqual([9, []]);
  });

  test('scouts keep one enemy unit off the field until turn 4', () => {
    const scouted = order(troy(), { type: 'scout' });
    const { units, reinforcements } = scenarioAt(GAMES, scouted, nextBattleOf(GAMES, scouted)).setup
      .armies[1];
    expect([units.length, reinforcements]).toMatchObject([
      6,
      [{ turn: 4, units: [{ name: 'Lelegian Spearmen' }] }],
    ]);
  });

  test('the field has room for only so many, and those who stay behind mend and earn nothing', () => {
    const start = wound(troy(), 'sherden-guard', 1);
    expect(nextBattleOf(GAMES, start).camps[0].absent).toEqual(['sherden-guard']);
    expect(() => order(start, { type: 'bench', members: [] })).toThrow('room for 7');
    const picked = order(start, { type: 'bench', members: ['sherden-guard', 'weshesh-archers', 'mopsos'] });
    expect(nextBattleOf(GAMES, picked).camps[0]).toMatchObject({ heroes: [], units: { length: 6 } });
    const after = settled(picked, { winner: US });
    expect([strengthOf(after, 'sherden-guard'), unitOf(after, 'weshesh-archers').experience]).toEqual([3, 3]);
  });
});

describe('a promotion', () => {
  const waiting = (campaign = troy()) =>
    reported(order(campaign, { type: 'bench', members: ['weshesh-archers'] }), {
      winner: US,
      units: [{ unit: 'lukka-oarsmen', lost: 0, broke: 1 }],
    });
  const draftOf = (campaign) => draftAftermath(GAMES, campaign, campaign.battles.at(-1));

  test('gives a hero a point of command, or a gift in its place', () => {
    const growth = (campaign) =>
      growthOf(rulesAt(campaign).tables, heroOf(applyAftermath(GAMES, campaign), 'mopsos'));
    const [gift] = draftOf(waiting()).heroes[0].offered;
    expect(growth(waiting())).toEqual({ command: 1, prowess: 0, hardiness: 0 });
    expect(
      growth(amend(waiting(), { ...NO_AMENDMENTS, heroes: [{ hero: 'mopsos', gift: gift.name }] })),
    ).toEqual({ command: 0, prowess: gift.prowess, hardiness: gift.hardiness });
  });

  test('gives a unit the name that is chosen, which works from the next battle on', () => {
    const perks = [
      { ...NO_PERK, name: 'Dull' },
      { name: 'Gifted', returns: 6, gold: 2, learning: 3, proud: true },
    ];
    const first = waiting(troy({ tables: { ...troy().template.tables, perks } }));
    const chosen = applyAftermath(
      GAMES,
      amend(first, { ...NO_AMENDMENTS, units: [{ unit: 'lukka-oarsmen', perk: 'Gifted' }] }),
    );
    expect(story(chosen)).toContain('The Lukka Oarsmen took the name “Gifted”.');
    const { units, spoils } = draftOf(
      reported(order(chosen, road(0)), { winner: 'trojans', units: [{ unit: 'lukka-oarsmen', lost: 3 }] }),
    );
    expect(units.find(({ unit }) => unit === 'lukka-oarsmen')).toMatchObject({ returned: 3, earned: 4 });
    expect(spoils).toContainEqual({ side: US, amount: 2 });
  });
});

describe('a dilemma', () => {
  const TOLL = dilemma(
    'The toll',
    '{force} came to a bridge.',
    choice('Pay', '{side} paid.', gold(-30)),
    risking(choice('Swim', 'All crossed.'), 2, 'Some drowned.', losses(0.1)),
    choice('Wait', '', gold(-1)),
  );
  const onMap = (seed = 'three') => {
    const start = threeNations({ events: [{ ...TOLL, side: 'a' }] });
    return marched({ ...start, course: { ...start.course, seed } });
  };

  test('on a map is its side’s secret, and what cannot be paid for is closed', () => {
    expect(['a', 'b'].map((side) => viewFor(onMap(), side).course.dilemmas.length)).toEqual([1, 0]);
    expect(() => choose(GAMES, ruled(onMap(), { type: 'side', id: 'a', set: { gold: 29 } }), 'a', 0)).toThrow(
      'costs more',
    );
    const paid = choose(GAMES, onMap(), 'a', 0);
    expect([goldOf(paid, 'a'), story(paid)]).toEqual([
      0,
      expect.stringContaining('The toll: Host a came to a bridge. The choice was “Pay”. Aland paid.'),
    ]);
    expect(story(viewFor(paid, 'b'))).not.toContain('toll');
    expect(() => choose(GAMES, paid, 'a', 0)).toThrow('No such choice');
  });

  test('is told in one piece, whatever happened while it waited', () => {
    const waited = ruled(onMap(), { type: 'side', id: 'a', set: { gold: 50 } });
    const paragraphs = chronicleOf(GAMES, choose(GAMES, waited, 'a', 0)).flatMap((it) => it.paragraphs);
    expect(paragraphs.filter((it) => /toll|Aland paid/.test(it))).toEqual([
      expect.stringContaining('came to a bridge. The choice was “Pay”. Aland paid.'),
    ]);
  });

  test('goes wrong as often as it says', () => {
    const drowned = Array.from({ length: 150 }, (_, seed) =>
      men(choose(GAMES, onMap(String(seed)), 'a', 1), 'a'),
    ).filter((left) => left === 90);
    expect(Math.abs(drowned.length - 50)).toBeLessThan(16);
  });

  test('that is left unanswered is decided before the march', () => {
    expect(story(marched(onMap()))).toMatch(/All crossed|Some drowned/);
  });

  test('holds up a chain, and comes to a club once the umpire gives it a table', () => {
    const chain = order(settled(troy({ events: [TOLL] }), { winner: US }), road(0));
    expect([nextBattleOf(GAMES, chain), story(chain)]).toEqual([
      null,
      expect.stringContaining('The army came to a bridge.'),
    ]);
    expect(nextBattleOf(GAMES, choose(GAMES, chain, US, 1)).number).toBe(2);

    const club = playedThrough(
      GAMES,
      newCampaign(GAMES, templateOf(GAMES, 'open', { rules: 'ancients' })),
      1,
    );
    const given = ruled(club, { type: 'events', events: [TOLL] });
    expect(given.course.dilemmas).toBeUndefined();
    const later = settled(onToBattle(GAMES, given), { winner: null });
    expect([later.course.dilemmas.length, problemsInBooks(playedThrough(GAMES, later, 2))]).toEqual([1, []]);
  });
});
