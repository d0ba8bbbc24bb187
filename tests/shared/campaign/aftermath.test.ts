import { describe, expect, test } from 'vitest';
import { applyAftermath, draftAftermath, enterAftermath } from '@shared/campaign/aftermath/aftermath';
import { fateOn } from '@shared/campaign/aftermath/hero-fate';
import { lossOf } from '@shared/campaign/aftermath/unit-fate';
import { marchingOut } from '@shared/campaign/battle-day';
import { armyOf, endingOf, frontOf, strengthOf, unitOf, winnerOf } from '@shared/campaign/campaign';
import { chronicleOf } from '@shared/campaign/chronicle';
import { scriptedDice } from '@shared/core/dice/dice';
import { chain, fought, fresh, startOf } from './war';

const GUARD = 'sherden-guard';

/** One battle and its aftermath, whose dice show `faces`. */
function after(result, faces = [], campaign = fresh()) {
  const waiting = fought(campaign, result);
  const { battle } = frontOf(waiting);
  return enterAftermath(waiting, battle, draftAftermath(waiting, battle, scriptedDice(faces)));
}

const fateOf = (campaign, id) => campaign.battles.at(-1).aftermath.units.find(({ unit }) => unit === id);
const heroInBattle = (campaign) =>
  startOf(campaign).units.find(({ side, hero }) => side === 'sea-peoples' && hero)?.hero;

describe('units', () => {
  test.each([
    { winner: 'sea-peoples', returned: 2 },
    { winner: 'trojans', returned: 1 },
    { winner: null, returned: 1 },
  ])('with $winner holding the field, a 2, a 3 and a 4 bring back $returned', ({ winner, returned }) => {
    expect(fateOf(after({ winner, lost: { [GUARD]: 3 } }, [2, 3, 4]), GUARD)).toMatchObject({
      lost: 3,
      returned,
    });
  });

  test('one wiped out rolls nothing, takes no replacements, never fights again, and stays in the record', () => {
    const campaign = after({ lost: { 'tjeker-warriors': 4 } });
    expect(fateOf(campaign, 'tjeker-warriors')).toMatchObject({ roll: null, returned: 0, recruited: 0 });
    expect(marchingOut(campaign).map(({ id }) => id)).not.toContain('tjeker-warriors');
    expect(unitOf(campaign, 'tjeker-warriors').name).toBe('Tjeker Warriors');
    expect(chronicleOf(campaign)[0].paragraphs[0]).toContain('Of the Tjeker Warriors, nobody was left.');
  });

  test.each([
    { winner: 'trojans', broke: 0, experience: 1, quality: 'levy' },
    { winner: 'sea-peoples', broke: 0, experience: 2, quality: 'levy' },
    { winner: 'sea-peoples', broke: 1, experience: 3, quality: 'regular' },
    { winner: 'sea-peoples', broke: 7, experience: 9, quality: 'veteran' },
  ])(
    'levies with $experience experience fight next as $quality',
    ({ winner, broke, experience, quality }) => {
      const campaign = after({ winner, broke: { 'lukka-oarsmen': broke } });
      expect(unitOf(campaign, 'lukka-oarsmen')).toMatchObject({ experience, quality });
      expect(startOf(campaign).units.find(({ id }) => id === 'lukka-oarsmen').quality).toBe(quality);
    },
  );

  test('replacements that make half a unit dilute it, and fewer do not', () => {
    const heavy = after({ lost: { [GUARD]: 2 } }, [1, 1]);
    expect(fateOf(heavy, GUARD)).toMatchObject({
      recruited: 2,
      after: { experience: 5, quality: 'regular' },
    });
    const light = after({ lost: { [GUARD]: 2 } }, [1, 6]);
    expect(fateOf(light, GUARD)).toMatchObject({
      recruited: 1,
      after: { experience: 11, quality: 'veteran' },
    });
  });

  test('what is not made good is missing from the next battle', () => {
    const campaign = after({ lost: { [GUARD]: 3, 'tjeker-warriors': 3 } }, [1, 1, 1, 1, 1, 1]);
    expect(startOf(campaign).units.find(({ id }) => id === GUARD).stands).toBe(2);
    expect(strengthOf(campaign, 'tjeker-warriors')).toBe(2);
  });

  test('recruits join only while the army has room', () => {
    expect(
      armyOf(after({}))
        .map(({ name }) => name)
        .slice(8),
    ).toEqual(['Captured Chariots']);
    expect(armyOf(after({ lost: { 'tjeker-warriors': 4 } })).at(-1).name).toBe('Teresh Freebooters');
  });

  test('an honour is named for its field, and won once', () => {
    const result = { winner: 'trojans', broke: { [GUARD]: 2 } };
    const { honours } = unitOf(after(result, [], after(result)), GUARD);
    expect(honours.map(({ title }) => title)).toEqual(['Broke the line at Pedasos']);
  });

  test.each([
    { fielded: 4, lost: -2, loss: 0 },
    { fielded: 4, lost: 1, loss: 0 },
    { fielded: 4, lost: 4, loss: 2 },
  ])('two stands that an umpire left at $fielded less $lost lose $loss', ({ fielded, lost, loss }) => {
    expect(lossOf({ casualties: [{ rosterId: GUARD, fielded, lost }] }, GUARD, 2)).toBe(loss);
  });
});

describe('the hero', () => {
  const falls = (faces, winner = 'trojans', campaign = fresh()) =>
    after({ winner, lost: { [GUARD]: 4 } }, faces, campaign);

  test('the table for a beaten side, from 2 to 12', () => {
    expect(Array.from({ length: 11 }, (_, row) => fateOn(chain.tables, row + 2, true)).join(' ')).toBe(
      'dead wounded wounded captured absent absent absent recovered recovered recovered hardened',
    );
  });

  test.each([
    { faces: [1, 1], winner: 'trojans', status: 'dead', leads: 'Amphilochos', rerolls: 1 },
    { faces: [1, 2], winner: 'trojans', status: 'fit', leads: 'Mopsos', rerolls: 0 },
    { faces: [2, 3], winner: 'trojans', status: 'captured', leads: 'Amphilochos', rerolls: 1 },
    { faces: [2, 3], winner: 'sea-peoples', status: 'recovering' },
    { faces: [2, 3], winner: null, status: 'recovering' },
    { faces: [4, 4], winner: 'trojans', status: 'recovering' },
    { faces: [5, 5], winner: 'trojans', status: 'fit', leads: 'Mopsos', rerolls: 1 },
  ])('on $faces with $winner the winner he is $status', ({ faces, winner, status, leads, rerolls }) => {
    const campaign = falls(faces, winner);
    expect(campaign.heroes[0].status).toBe(status);
    const hero = heroInBattle(campaign);
    expect([hero?.name, hero?.rerolls]).toEqual([leads, rerolls]);
  });

  test('he misses one battle only', () => {
    expect(heroInBattle(after({}, [], falls([3, 4]))).name).toBe('Mopsos');
  });

  test('his levels are rerolls in the next battle', () => {
    let campaign = fresh();
    const rerolls = [1, 2, 3, 4].map(() => heroInBattle((campaign = after({}, [], campaign))).rerolls);
    expect(rerolls).toEqual([2, 2, 3, 4]);
  });

  test('a 12 brings a trait, which passes to his heir with half his experience', () => {
    const hardened = falls([6, 6], 'sea-peoples');
    const [mopsos, heir] = after({ lost: { 'ekwesh-swordsmen': 4 } }, [1, 1], hardened).heroes;
    expect(mopsos.traits).toHaveLength(1);
    expect(heir).toMatchObject({ name: 'Amphilochos', traits: mopsos.traits, experience: 1 });
  });

  test('a trait can bring more men back', () => {
    const campaign = fresh();
    const heroes = [{ ...campaign.heroes[0], traits: chain.tables.traits.filter(({ returns }) => returns) }];
    expect(fateOf(after({ lost: { [GUARD]: 2 } }, [1, 2], { ...campaign, heroes }), GUARD).returned).toBe(1);
  });
});

test('the draft is fixed by the battle, and cannot be applied twice', () => {
  const waiting = fought(fresh(), { lost: { [GUARD]: 4, 'tjeker-warriors': 3 } });
  const applied = applyAftermath(waiting);
  expect(applied.battles[0].aftermath).toEqual(draftAftermath(waiting, waiting.battles[0]));
  expect(() => applyAftermath(applied)).toThrow('No battle is waiting');
});

test('an army with nobody left loses at once, whoever held the field', () => {
  const lost = Object.fromEntries(chain.roster.map(({ id }) => [id, 4]));
  const campaign = after({ winner: 'sea-peoples', lost }, [1, 1]);
  expect([endingOf(campaign).id, winnerOf(campaign), frontOf(campaign)]).toEqual([
    'nobody-left',
    'trojans',
    null,
  ]);
  expect([campaign.units.length, campaign.heroes.length]).toEqual([8, 1]);
});
