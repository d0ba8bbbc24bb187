import { describe, expect, test } from 'vitest';
import { amend, applyAftermath, draftAftermath } from '@shared/campaign/aftermath/aftermath';
import { takeBack } from '@shared/campaign/aftermath/take-back';
import { chronicleOf } from '@shared/campaign/chronicle/chronicle';
import { leagueOf } from '@shared/campaign/club/league';
import { newCampaign } from '@shared/campaign/course/founding';
import { nextBattleOf, scenarioAt } from '@shared/campaign/next-battle/next-battle';
import { NO_AMENDMENTS } from '@shared/campaign/record/amendments';
import { problemsInBooks } from '@shared/campaign/record/audit';
import { goldOf, strengthOf } from '@shared/campaign/record/books';
import { heroOf, rulesAt, sideOf, unitOf } from '@shared/campaign/record/campaign';
import { ransom } from '@shared/campaign/record/heroes';
import { mark, STANDARD_TABLES } from '@shared/campaign/tables';
import { scriptedDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import {
  BARON,
  clash,
  DEAD,
  deadMarch,
  MEN,
  plainTroy,
  reported,
  ruled,
  settled,
  troy,
  turn,
} from '../../support/campaigns';

const [US, THEM, GUARD] = ['sea-peoples', 'trojans', 'sherden-guard'];
const drafted = (campaign, faces) =>
  draftAftermath(
    BUILT_IN_GAMES,
    campaign,
    nextBattleOf(BUILT_IN_GAMES, campaign),
    faces && scriptedDice(faces),
  );
const story = (campaign) =>
  chronicleOf(BUILT_IN_GAMES, campaign)
    .flatMap(({ paragraphs }) => paragraphs)
    .join(' ');

/** The units as the next battle's rules have them. */
function onTable(campaign) {
  const scenario = scenarioAt(BUILT_IN_GAMES, campaign, nextBattleOf(BUILT_IN_GAMES, campaign));
  const { units } = startingState(BUILT_IN_GAMES.ruleSet(scenario.rules), scenario);
  return (id) => units.find((unit) => unit.id === id);
}

describe('units', () => {
  test.each([
    { winner: US, returned: 2 },
    { winner: THEM, returned: 1 },
    { winner: null, returned: 1 },
  ])('on 2, 3 and 4, $returned return when the winner is $winner', ({ winner, returned }) => {
    const { units } = drafted(reported(troy(), { winner, units: [{ unit: GUARD, lost: 3 }] }), [2, 3, 4]);
    expect(units[0]).toMatchObject({ fielded: 4, lost: 3, returned });
  });

  test('one that is wiped out rolls nothing, and never fights again', () => {
    const after = settled(troy(), { winner: US, units: [{ unit: GUARD, lost: 4 }] }, scriptedDice([]));
    expect(nextBattleOf(BUILT_IN_GAMES, after).camps[0].units).not.toContain(GUARD);
    expect(story(after)).toContain('of the Sherden Guard, nobody was left');
  });

  test('fighting, winning and breaking two raise a levy to regular, with an honour', () => {
    const after = settled(troy(), { winner: US, units: [{ unit: 'lukka-oarsmen', lost: 0, broke: 2 }] });
    expect(unitOf(after, 'lukka-oarsmen')).toMatchObject({ experience: 4, quality: 'regular' });
    expect(unitOf(after, 'lukka-oarsmen').honours[0].title).toBe('Broke the line at Pedasos');
    expect(onTable(after)('lukka-oarsmen').quality).toBe('regular');
  });

  test('two new stands in three dilute veterans to regulars', () => {
    const chain = plainTroy();
    chain.stages[0].lost.replacements = 2;
    const after = settled(
      newCampaign(BUILT_IN_GAMES, chain),
      { winner: THEM, units: [{ unit: GUARD, lost: 3 }] },
      scriptedDice([1, 1, 1]),
    );
    expect(strengthOf(after, GUARD)).toBe(3);
    expect(unitOf(after, GUARD)).toMatchObject({ experience: 3, quality: 'regular' });
  });
});

describe('heroes', () => {
  const fell = (winner) => reported(troy(), { winner, heroes: [{ hero: 'mopsos', fate: 'fell' }] });

  test.each([
    [[1, 1], THEM, 'dead'],
    [[1, 3], THEM, 'wounded'],
    [[1, 4], THEM, 'captured'],
    [[1, 4], US, 'absent'],
    [[4, 4], THEM, 'absent'],
    [[5, 6], THEM, 'recovered'],
    [[6, 6], THEM, 'hardened'],
  ])('%j when %s won is %s', (faces, winner, fate) => {
    expect(drafted(fell(winner), faces).heroes[0].fate).toBe(fate);
  });

  test('one who is carried off misses one battle, and only one', () => {
    const hurt = applyAftermath(BUILT_IN_GAMES, fell(US), scriptedDice([3, 4]));
    expect(nextBattleOf(BUILT_IN_GAMES, hurt).camps[0]).toMatchObject({ heroes: [], resting: ['mopsos'] });
    expect(nextBattleOf(BUILT_IN_GAMES, settled(hurt, { winner: US })).camps[0].heroes).toEqual(['mopsos']);
  });

  test('the axe and the command pass to the Baron’s son', () => {
    const after = settled(clash(), { winner: MEN, heroes: [{ hero: BARON, fate: 'dead' }] });
    expect(sideOf(after, MEN).leader).toBe('sir-christian-dragonbane');
    expect(heroOf(after, 'sir-christian-dragonbane').marks.map(({ name }) => name)).toEqual([
      'The axe Dragonbane',
    ]);
    expect(heroOf(after, BARON).marks).toEqual([]);
  });

  test('a captive is ransomed with gold that goes to his captor', () => {
    const taken = settled(clash(), { winner: DEAD, heroes: [{ hero: BARON, fate: 'captured' }] });
    const freed = ransom(taken, BARON);
    expect([MEN, DEAD].map((side) => goldOf(freed, side) - goldOf(taken, side))).toEqual([-3, 3]);
    expect(heroOf(turn(freed), BARON)).toMatchObject({ status: 'fit', force: expect.any(String) });
    expect(() => ransom(freed, BARON)).toThrow('is not a captive');
    expect(() => ransom(ruled(taken, { type: 'side', id: MEN, set: { gold: 2 } }), BARON)).toThrow(
      'his side has 2',
    );
  });

  test('whoever strikes down Glam is cursed, and learns no more', () => {
    const woken = ruled(deadMarch(), { type: 'place', id: 'thorhall', set: { holder: DEAD } });
    const place = (campaign, name, at) =>
      ruled(campaign, {
        type: 'force',
        id: campaign.forces.find((it) => it.name.includes(name)).id,
        set: { place: at },
      });
    const met = turn(place(woken, 'Baron', 'stonegrim'), { Baron: 'thorhall' });
    const cursed = settled(met, { winner: MEN, heroes: [{ hero: 'glam', fate: 'dead' }] });
    expect(heroOf(cursed, BARON).marks.at(-1)).toMatchObject({ kind: 'curse', stunts: true });
    const again = settled(turn(cursed, { Baron: 'blackfen' }), { winner: MEN });
    expect(heroOf(again, BARON).experience).toBe(heroOf(cursed, BARON).experience);
    expect(heroOf(again, 'irok-stonegrim').experience).toBe(4);
  });
});

describe('growth shows in the next battle', () => {
  test('as rerolls in Simple Ancients', () => {
    expect(onTable(troy())(GUARD).hero.rank).toBe(1);
    expect(onTable(settled(troy(), { winner: US }))(GUARD).hero.rank).toBe(2);
  });

  test('in the profiles of Madison Hill', () => {
    const marks = [mark('relic', 'Axe', { prowess: 1 }), mark('wound', 'Leg', { hardiness: -1 })];
    const grown = ruled(
      deadMarch(),
      { type: 'hero', id: BARON, set: { experience: 5, marks } },
      { type: 'hero', id: 'irok-stonegrim', set: { unit: null } },
      { type: 'unit', id: 'longbowmen', set: { experience: 18 } },
    );
    const plain = (id) =>
      BUILT_IN_GAMES.ruleSet('madison-hill').armoury.troops.find((troop) => troop.id === id).profile;
    const [baron, bows, now] = [plain('baron'), plain('longbowmen'), onTable(clash(grown))];
    expect(now(BARON).profile).toMatchObject({
      courage: baron.courage + 1,
      willpower: baron.willpower + 1,
      strength: baron.strength + 1,
      toughness: baron.toughness - 1,
    });
    expect(now('longbowmen').profile).toMatchObject({ courage: bows.courage + 1, combat: bows.combat - 1 });
    expect([now(BARON).status, now('irok-stonegrim').status]).toEqual(['attached', 'fighting']);
  });
});

describe('the draft', () => {
  const bloody = {
    winner: MEN,
    units: [
      { unit: 'knights', lost: 8 },
      { unit: 'ghouls', lost: 12 },
    ],
  };

  test('amending one unit changes no other’s dice', () => {
    const waiting = reported(clash(), bloody);
    const amended = amend(waiting, { ...NO_AMENDMENTS, units: [{ unit: 'knights', lost: 2, returned: 0 }] });
    expect(drafted(amended).units.filter(({ unit }) => unit !== 'knights')).toEqual(
      drafted(waiting).units.filter(({ unit }) => unit !== 'knights'),
    );
    expect(strengthOf(applyAftermath(BUILT_IN_GAMES, amended), 'knights')).toBe(
      strengthOf(waiting, 'knights') - 2,
    );
  });

  test('taken back, it leaves the campaign as it was, and keeps what the umpire did since', () => {
    const waiting = reported(clash(), bloody);
    const applied = applyAftermath(BUILT_IN_GAMES, waiting);
    expect({ ...takeBack(applied), log: null }).toEqual({ ...waiting, log: null });
    expect({ ...applyAftermath(BUILT_IN_GAMES, takeBack(applied)), log: 0, ledger: 0, treasury: 0 }).toEqual({
      ...applied,
      log: 0,
      ledger: 0,
      treasury: 0,
    });
    const renamed = takeBack(ruled(applied, { type: 'unit', id: 'knights', set: { name: 'The Flower' } }));
    expect(unitOf(renamed, 'knights')).toMatchObject({ name: 'The Flower', experience: 3 });
  });

  test('it cannot be taken back from under later changes, or after a march', () => {
    const applied = settled(clash(), bloody);
    expect(() => takeBack(ruled(applied, { type: 'unit', id: 'knights', set: { experience: 20 } }))).toThrow(
      'build on',
    );
    expect(() =>
      takeBack(ruled(applied, { type: 'hero', id: 'irok-stonegrim', set: { status: 'dead' } })),
    ).toThrow('build on');
    expect(() => takeBack(turn(applied))).toThrow('marched since');
  });

  test('an older battle is corrected by a logged adjustment', () => {
    const later = settled(settled(troy(), { winner: US }), { winner: US });
    const corrected = ruled(
      later,
      { type: 'record', battle: 1, winner: THEM, date: null },
      { type: 'unit', id: GUARD, set: { strength: 2 } },
    );
    expect(leagueOf(corrected).map(({ victory }) => victory)).toEqual([1, 1]);
    expect(corrected.course.stage).toBe(later.course.stage);
    expect(story(corrected)).toContain(
      'now counts as a victory for Trojans. Sherden Guard: strength from 4 to 2.',
    );
    expect(problemsInBooks(corrected)).toEqual([]);
  });

  test('rules change from a given battle on', () => {
    const tables = { ...STANDARD_TABLES, off: ['experience'] };
    const changed = ruled(troy(), { type: 'rules', from: 2, options: { turnLimit: 5 }, tables });
    const twice = settled(settled(changed, { winner: US }), { winner: US });
    expect(unitOf(twice, GUARD).experience).toBe(9 + 2);
    expect([1, 2].map((battle) => rulesAt(twice, battle).options)).toEqual([{}, { turnLimit: 5 }]);
    expect(() => ruled(twice, { type: 'rules', from: 2, options: {}, tables })).toThrow('from battle 3 on');
  });

  test.each([
    [{ winner: 'romans' }, 'must be a side that fought'],
    [{ winner: MEN, units: [{ unit: 'knights', lost: 99 }] }, 'cannot lose 99'],
    [{ winner: MEN, units: [{ unit: 'beastman-guard', lost: 1 }] }, 'did not take the field'],
    [{ winner: MEN, heroes: [BARON, BARON].map((hero) => ({ hero, fate: 'dead' })) }, 'twice'],
  ])('the report %j is refused', (report, why) => {
    expect(() => reported(clash(), report)).toThrow(why);
  });
});
