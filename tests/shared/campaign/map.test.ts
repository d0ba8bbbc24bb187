import { describe, expect, test } from 'vitest';
import { newsOf } from '@shared/campaign/chronicle/chronicle';
import { situationOf } from '@shared/campaign/computer/situation';
import { strategy } from '@shared/campaign/computer/strategy';
import { endTurn } from '@shared/campaign/map-turn/end-turn';
import { unitsIn } from '@shared/campaign/map/forces';
import { giveCommands } from '@shared/campaign/map/orders';
import { incomeOf } from '@shared/campaign/map/supply';
import { viewFor } from '@shared/campaign/map/view';
import { nextBattleOf, matchAt, scenarioAt } from '@shared/campaign/next-battle/next-battle';
import { problemsInBooks } from '@shared/campaign/record/audit';
import { armyOf, goldOf, strengthOf } from '@shared/campaign/record/books';
import { heroOf, holdingOf } from '@shared/campaign/record/campaign';
import { BUILT_IN_GAMES } from '@shared/games/built-in';
import {
  BARON,
  clash,
  DEAD,
  deadMarch,
  forceNamed,
  MEN,
  ruled,
  settled,
  turn,
} from '../../support/campaigns';

const put = (campaign, name, place) =>
  ruled(campaign, { type: 'force', id: forceNamed(campaign, name).id, set: { place } });
const give = (campaign, holder, ...places) =>
  ruled(campaign, ...places.map((id) => ({ type: 'place', id, set: { holder } })));
const disarm = (campaign, side) =>
  ruled(campaign, ...armyOf(campaign, side).map(({ id }) => ({ type: 'unit', id, set: { strength: 0 } })));
const cripple = (campaign, ...units) =>
  ruled(campaign, ...units.map((id) => ({ type: 'unit', id, set: { strength: 2 } })));

describe('marching', () => {
  test('a force goes one road a turn, takes what it passes, and brings the forest by its oath', () => {
    const first = turn(deadMarch(), { Christian: 'dark-wood' });
    expect(forceNamed(first, 'Christian').place).toBe('shrine');
    const second = turn(first);
    expect(holdingOf(second, 'dark-wood').holder).toBe(MEN);
    expect(unitsIn(second, forceNamed(second, 'Forest').id).map(({ name }) => name)).toEqual([
      'Dryads',
      'Greatbaugh',
    ]);
    expect(turn(second).units).toEqual(second.units);
  });

  test('enemies on one road meet where the weaker started', () => {
    const facing = put(cripple(deadMarch(), 'knights', 'longbowmen'), 'Baron', 'madison-hill');
    const { place, camps } = nextBattleOf(
      BUILT_IN_GAMES,
      turn(facing, { Baron: 'gallows', 'Liche’s': 'madison-hill' }),
    );
    expect([place, camps[0].sides[0]]).toEqual(['madison-hill', DEAD]);
  });

  test('a force with orders to retreat gives ground without a battle', () => {
    const after = turn(put(deadMarch(), 'Baron', 'madison-hill'), {
      Baron: { kind: 'retreat' },
      'Liche’s': 'madison-hill',
    });
    expect([after.battles.length, after.course.turn, holdingOf(after, 'madison-hill').holder]).toEqual([
      0,
      2,
      DEAD,
    ]);
  });

  test('the loser falls back the way he came, or surrenders if he cannot', () => {
    expect(forceNamed(settled(clash(), { winner: DEAD }), 'Baron').place).toBe('harret');
    const ringed = give(put(deadMarch(), 'Baron', 'cold-chapel'), DEAD, 'watch');
    const taken = settled(turn(ringed, { 'Liche’s': 'cold-chapel' }), { winner: DEAD });
    expect([strengthOf(taken, 'knights'), heroOf(taken, BARON).captor]).toEqual([0, DEAD]);
    expect(problemsInBooks(taken)).toEqual([]);
  });

  test('a capital holds out behind its walls for two more turns, and then the war is lost', () => {
    const open = put(put(deadMarch(), 'Christian', 'millbrook'), 'Liche’s', 'shrine');
    const besieged = turn(turn(open, { 'Liche’s': 'dragonbane-keep' }));
    expect(besieged.course.ending).toBeNull();
    // A ruling between marches takes the siege no further.
    expect(ruled(besieged, { type: 'side', id: MEN, set: { gold: 50 } }).course.ending).toBeNull();
    expect(turn(besieged).course.ending).toMatchObject({ winner: DEAD, name: 'The fall of Dragonbane Keep' });
  });

  test('forces split with their heroes, and join again', () => {
    const start = deadMarch();
    const { id: force } = forceNamed(start, 'Baron');
    const split = giveCommands(BUILT_IN_GAMES, start, MEN, [
      { type: 'split', force, members: ['knights'], name: 'Vanguard' },
    ]);
    const van = forceNamed(split, 'Vanguard').id;
    expect(heroOf(split, BARON).force).toBe(van);
    expect(
      giveCommands(BUILT_IN_GAMES, split, MEN, [{ type: 'merge', force: van, into: force }]).units,
    ).toEqual(start.units);
    expect(() =>
      giveCommands(BUILT_IN_GAMES, split, MEN, [{ type: 'split', force: van, members: ['knights'] }]),
    ).toThrow('at least one unit');
    expect(() =>
      giveCommands(BUILT_IN_GAMES, split, DEAD, [{ type: 'rename', force, name: 'Fools' }]),
    ).toThrow('no force');
  });

  test('the road gives the table edge, and the computer fights in its commander’s temper', () => {
    const met = turn(put(deadMarch(), 'Baron', 'madison-hill'), { 'Liche’s': 'madison-hill' });
    expect(
      scenarioAt(BUILT_IN_GAMES, met, nextBattleOf(BUILT_IN_GAMES, met)).setup.armies.map(
        ({ side, edge }) => [side.id, edge],
      ),
    ).toEqual([
      [DEAD, 'north'],
      [MEN, 'south'],
    ]);
    expect(
      matchAt(BUILT_IN_GAMES, met, nextBattleOf(BUILT_IN_GAMES, met), { seed: '1' }).record.seats[MEN]
        .temperament,
    ).toBe('bold');
  });
});

describe('gold and supply', () => {
  test('only places joined to the capital pay', () => {
    const start = deadMarch();
    const income = (campaign) => incomeOf(campaign, campaign.template, MEN);
    // Less 1 for the troops' pay.
    expect(goldOf(turn(start), MEN)).toBe(goldOf(start, MEN) + income(start) - 1);
    expect(income(give(start, MEN, 'cold-chapel'))).toBe(income(start));
    expect(income(give(start, MEN, 'millbrook'))).toBe(income(start) + 1);
  });

  test('recruiting buys up to half a unit', () => {
    const after = turn(cripple(deadMarch(), 'longbowmen'), { Baron: { kind: 'recruit' } });
    expect(strengthOf(after, 'longbowmen')).toBe(2 + 7);
    expect(after.treasury.some(({ kind, amount }) => kind === 'recruiting' && amount < 0)).toBe(true);
  });

  test('a force cut off cannot recruit, and none of its losses return', () => {
    const far = put(deadMarch(), 'Baron', 'cold-chapel');
    expect(() => turn(far, { Baron: { kind: 'recruit' } })).toThrow('cut off');
    const after = settled(turn(far, { 'Liche’s': 'cold-chapel' }), {
      winner: MEN,
      units: [{ unit: 'longbowmen', lost: 12 }],
    });
    expect(strengthOf(after, 'longbowmen')).toBe(2);
  });

  test('a place raises one unit a turn', () => {
    const raise = { type: 'raise', place: 'harret', levy: 'archers' };
    const rich = ruled(deadMarch(), { type: 'side', id: MEN, set: { gold: 100 } });
    expect(armyOf(giveCommands(BUILT_IN_GAMES, rich, MEN, [raise]), MEN).at(-1).name).toBe(
      'Archers of Harret',
    );
    expect(() => giveCommands(BUILT_IN_GAMES, rich, MEN, [raise, raise])).toThrow('no more men');
  });
});

describe('a side that has nothing', () => {
  test('with no money and no army, it saves up and raises one', () => {
    let campaign = ruled(disarm(deadMarch(), MEN), { type: 'side', id: MEN, set: { gold: 0 } });
    for (let turns = 0; turns < 3; turns++)
      campaign = endTurn(BUILT_IN_GAMES, endTurn(BUILT_IN_GAMES, campaign, DEAD), null);
    expect(campaign.course.ending).toBeNull();
    expect(armyOf(campaign, MEN).length).toBeGreaterThan(0);
  });

  test('with no heroes, it still fights', () => {
    const start = deadMarch();
    const deaths = start.heroes
      .filter(({ side }) => side === MEN)
      .map(({ id }) => ({ type: 'hero', id, set: { status: 'dead' } }));
    const met = clash(
      ruled(ruled(start, ...deaths), { type: 'hero', id: 'dame-ysolde-dragonbane', set: { status: 'dead' } }),
    );
    expect(nextBattleOf(BUILT_IN_GAMES, met).camps.find(({ sides }) => sides[0] === MEN).heroes).toEqual([]);
    expect(
      matchAt(BUILT_IN_GAMES, met, nextBattleOf(BUILT_IN_GAMES, met), { seed: '1' }).record.seats[MEN],
    ).toEqual({
      player: 'human',
      realDice: false,
    });
  });

  test('with no army and nowhere to raise one, it loses', () => {
    const { places } = deadMarch().template;
    const barren = deadMarch({ places: places.map((place) => ({ ...place, recruits: false })) });
    expect(disarm(barren, MEN).course.ending).toMatchObject({ name: 'No army left', winner: DEAD });
  });
});

test('the chronicle tells a side’s marches in one sentence', () => {
  const orders = {
    Baron: 'madison-hill',
    Riding: 'dark-wood',
    'Liche’s': 'madison-hill',
    Occultist: 'blackfen',
  };
  expect(newsOf(BUILT_IN_GAMES, turn(deadMarch(), orders)).slice(0, 2)).toEqual([
    'The Baron’s Host marched to Madison Hill; Sir Christian’s Riding to the Knight’s Shrine.',
    'The Liche’s Host marched to Madison Hill; the Occultist’s Band to Blackfen.',
  ]);
});

describe('fog of war', () => {
  test('a side’s view has nothing of what it cannot see', () => {
    const moved = turn(turn(deadMarch(), { Occultist: 'thorhall', 'Liche’s': 'cold-chapel' }));
    const view = viewFor(moved, MEN);
    expect(holdingOf(moved, 'thorhall').holder).toBe(DEAD);
    expect(holdingOf(view, 'thorhall')).toMatchObject({ holder: null, sworn: false });
    expect([...view.forces, ...view.units, ...view.treasury].filter(({ side }) => side === DEAD)).toEqual([]);
    expect(JSON.stringify({ ...view, template: null })).not.toMatch(/Glam|Occultist’s Band|ghouls.*amount/);
  });

  test.each([
    { text: 'Omen for {hero}.', effect: { kind: 'none' }, known: false },
    { text: 'Omen for {force}.', effect: { kind: 'sickness', share: 0.1 }, known: false },
    { text: 'Omen for {side}.', effect: { kind: 'gold', amount: 6 }, known: false },
    { text: 'Omen for all.', effect: { kind: 'none' }, known: true },
  ])('the enemy’s event "$text" gives away no force, hero or gold of his', ({ known, ...event }) => {
    const next = turn(deadMarch({ events: [{ title: 'Dusk', side: DEAD, ...event }] }));
    const [own, other] = [DEAD, MEN].map((side) =>
      viewFor(next, side)
        .log.flatMap(({ facts }) => facts)
        .filter(({ type }) => type === 'eventTold'),
    );
    expect(own).toHaveLength(1);
    expect(other).toMatchObject(known ? [{ force: null, hero: null }] : []);
  });

  test('an enemy next door is seen, but not his orders', () => {
    const near = put(deadMarch(), 'Liche’s', 'madison-hill');
    const order = { kind: 'march', to: 'harret' };
    const ordered = giveCommands(BUILT_IN_GAMES, near, DEAD, [
      { type: 'order', force: forceNamed(near, 'Liche’s').id, order },
    ]);
    expect(forceNamed(viewFor(ordered, MEN), 'Liche’s')).toMatchObject({
      place: 'madison-hill',
      order: { kind: 'hold' },
    });
  });
});

describe('the computer', () => {
  function orderFor(campaign, name) {
    const { id, side } = forceNamed(campaign, name);
    return strategy(situationOf(BUILT_IN_GAMES, campaign, campaign.template, side)).find(
      ({ force }) => force === id,
    ).order;
  }

  test('attacks where it can win, and not where it cannot', () => {
    expect(orderFor(put(deadMarch(), 'Christian', 'madison-hill'), 'Liche’s')).toEqual({
      kind: 'march',
      to: 'madison-hill',
    });
    const weak = cripple(put(deadMarch(), 'Baron', 'madison-hill'), 'barrow-guard', 'ghouls');
    expect(orderFor(weak, 'Liche’s').to).not.toBe('madison-hill');
  });

  test('goes home to a capital in danger', () => {
    const raided = put(put(deadMarch(), 'Occultist', 'cold-chapel'), 'Baron', 'blackfen');
    expect(orderFor(raided, 'Liche’s')).toEqual({ kind: 'march', to: 'great-barrow' });
  });

  test('gives the same orders wherever an unseen enemy is', () => {
    const forcesAfter = (campaign) =>
      endTurn(BUILT_IN_GAMES, endTurn(BUILT_IN_GAMES, campaign, MEN), null).forces.filter(
        ({ side }) => side === DEAD,
      );
    const places = (campaign) => forcesAfter(campaign).map(({ place }) => place);
    expect(places(put(deadMarch(), 'Baron', 'dragonbane-keep'))).toEqual(places(deadMarch()));
  });
});
