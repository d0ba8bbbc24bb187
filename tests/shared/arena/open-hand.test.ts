import { describe, expect, test } from 'vitest';
import { BLACK_JOKER, cardOf, RED_JOKER } from '@shared/core/dice/fate-deck';
import { oddsOf } from '@shared/core/dice/odds';
import { positionOf } from '@shared/core/dice/seeded';
import { playOut, viewOf } from '@shared/core/rules/play';
import { openHand } from '@shared/games/open-hand';
import { strikeOutlook } from '@shared/games/open-hand/forecast';
import { withWound } from '@shared/games/open-hand/wounds';
import { playerAt } from '@shared/players/levels';
import { between, played } from '../../support/arena';
import { fractions } from '../../support/matches';

const declare = (side, blow, distance) => ({ type: 'declare', side, blow, distance });
const [HIGH, LOW, EVEN] = [
  [6, 6, 6],
  [1, 1, 1],
  [3, 3, 3],
];
const round = (duel, [a, b], faces, ...more) =>
  played(openHand, duel, [declare('a', ...a), declare('b', ...b), ...more], faces.flat());
const wounds = ({ state }) => state.fencers.map((fencer) => fencer.wounds.join());

describe('the worked values', () => {
  test('with equal totals an attack misses 4249/7776 of the time, in the test and in the odds shown', () => {
    const strike = openHand.tests['open-hand.strike'];
    expect(fractions(oddsOf((dice) => strike.run({ attack: 2, defense: 2 }, dice))).none).toBe('4249/7776');
    const { chances } = strikeOutlook(between(openHand), 'a', { blow: 'cut', distance: 'fight' });
    expect(chances.get('miss')).toBeCloseTo(4249 / 7776, 12);
  });

  test('a spear against a sword, from open, strikes first', () => {
    const duel = between(openHand, {}, { weapon: 'spear' });
    const { of } = round(
      duel,
      [
        ['thrust', 'fight'],
        ['thrust', 'extra-long'],
      ],
      [LOW, HIGH, LOW, HIGH],
    );
    expect(of('blowsCame')).toMatchObject([{ sides: ['b'], why: 'reach' }, { sides: ['a'] }]);
    expect(of('closed').map(({ to }) => to)).toEqual(['extra-long', 'long', 'fight']);
  });

  test('a thrust that incapacitates stops a cut at the same distance', () => {
    const fought = round(
      between(openHand),
      [
        ['cut', 'fight'],
        ['thrust', 'fight'],
      ],
      [HIGH, EVEN],
    );
    expect(wounds(fought)).toEqual(['incapacitated', '']);
    expect(fought.of('contested')).toHaveLength(1);
  });

  test('two cuts can kill both men', () => {
    const fought = round(
      between(openHand),
      [
        ['cut', 'fight'],
        ['cut', 'fight'],
      ],
      [HIGH, LOW, HIGH, LOW],
    );
    expect(wounds(fought)).toEqual(['dead', 'dead']);
    expect(openHand.outcome(fought.state)).toMatchObject({ winner: null, stats: { deaths: 2 } });
  });
});

test.each([
  { had: ['light'], wound: 'light', now: ['wounded'] },
  { had: ['wounded'], wound: 'light', now: ['wounded', 'light'] },
  { had: ['wounded', 'light'], wound: 'light', now: ['incapacitated'] },
])('$wound on top of $had leaves $now', ({ had, wound, now }) => {
  expect(withWound(had, wound)).toEqual(now);
});

test('a big fighter ignores his first light injury, and no more', () => {
  const fought = round(
    between(openHand, {}, { big: true }),
    [
      ['cut', 'fight'],
      ['guard', 'open'],
    ],
    [[4, 3, 3], EVEN],
  );
  expect(fought.state.fencers[1]).toMatchObject({ wounds: [], shrugs: false });
});

test('a spear that starts inside its length strikes at once, two worse for each ring, and piercing cancels armor', () => {
  const duel = between(openHand, { weapon: 'spear' }, { armor: 'mail' }, { opening: 'fight' });
  const [attack, defense] = round(
    duel,
    [
      ['thrust', 'extra-long'],
      ['guard', 'open'],
    ],
    [EVEN, EVEN],
  ).of('contested')[0].rolls;
  expect(attack.modifiers).toContainEqual({ reason: 'inside', add: -4 });
  expect(defense.total).toBe(9 + 3 + 1 + 2 - 1);
});

test('nobody can strike beyond his weapon, or cut with a spear', () => {
  const { state } = played(openHand, between(openHand, { weapon: 'spear' }), [], []);
  expect(openHand.decide(state, declare('b', 'cut', 'long')).refusal.code).toBe('out-of-reach');
  expect(openHand.decide(state, declare('a', 'cut', 'long')).refusal.code).toBe('no-such-blow');
});

test('a man with both hands full drops his weapon to grapple, and the hold bears on the distance', () => {
  const duel = between(openHand, { offHand: 'buckler' });
  const { state, of } = round(
    duel,
    [
      ['grapple', 'close'],
      ['guard', 'open'],
    ],
    [HIGH, LOW, EVEN, EVEN],
  );
  expect(state.fencers[0]).toMatchObject({ armed: false, holding: true });
  expect(of('contested')[1].rolls.map(({ total }) => total)).toEqual([15, 10]);
});

test('a throw stuns, and by 7 knocks out', () => {
  const thrown = (faces) =>
    round(
      between(openHand),
      [
        ['throw', 'close'],
        ['guard', 'open'],
      ],
      [faces, EVEN],
    ).state;
  expect(thrown([6, 6, 4]).fencers[1]).toMatchObject({ stunnedTo: 2, unconscious: false });
  expect(thrown([6, 6, 5])).toMatchObject({ winner: 'a', fencers: [{}, { unconscious: true }] });
});

test('a fate point rerolls a failed defense, and the winner of the distance may flee', () => {
  const duel = between(openHand, {}, { fate: 1 });
  const orders = [
    { type: 'spendFate', side: 'b' },
    { type: 'flee', side: 'b' },
  ];
  const fought = round(
    duel,
    [
      ['cut', 'fight'],
      ['guard', 'open'],
    ],
    [HIGH, LOW, HIGH, LOW, HIGH],
    ...orders,
  );
  expect(fought.state).toMatchObject({ winner: 'a', ending: 'fled', fencers: [{}, { fate: 0, wounds: [] }] });
});

test('a weapon added to the table can be fought with', () => {
  const weapons = [{ name: 'Halberd', length: 'extra-long', lethality: 3 }];
  const duel = between(openHand, { weapon: 'halberd' }, {}, { weapons });
  expect(
    wounds(
      round(
        duel,
        [
          ['cut', 'extra-long'],
          ['guard', 'open'],
        ],
        [EVEN, EVEN],
      ),
    ),
  ).toEqual(['', 'light']);
  expect(() => between(openHand, { weapon: 'halberd' })).toThrow(/^a\. .*weapon/);
});

test('two who cannot hurt each other are drawn after 30 rounds', () => {
  const proof = { armor: 'plate' };
  const duel = between(openHand, proof, proof, { 'armors.plate.defense': 30, knockout: 30 });
  const end = playOut(openHand, duel, positionOf('proof'), () => playerAt('drilled'));
  expect(openHand.outcome(end)).toMatchObject({ winner: null, turns: 30 });
});

describe('with cards', () => {
  const club = (rank) => cardOf(rank, 'clubs');
  const hands = [club(13), club(2), club(3), club(4), club(5), club(6)];
  const flipped = (cards, ...orders) =>
    round(
      between(openHand, {}, {}, { resolution: 'cards' }),
      [
        ['cut', 'fight'],
        ['guard', 'open'],
      ],
      [hands, cards],
      ...orders,
    );
  const accept = (side) => ({ type: 'accept', side });

  test('a card from the hand replaces the flip, and a fair hit flips once for damage', () => {
    const fought = flipped(
      [club(1), club(7), club(9)],
      { type: 'cheat', side: 'a', card: club(13) },
      accept('b'),
    );
    expect(fought.of('judged')[0]).toMatchObject({
      margin: 6,
      result: 'wounded',
      damage: { faces: [club(9)] },
    });
    expect(fought.state.fencers[0].hand).toEqual([club(2), club(3)]);
  });

  test('a token adds a second card, and a narrow hit keeps the lower of two', () => {
    const fought = flipped(
      [club(1), club(7), club(8), club(12), club(4)],
      { type: 'spendFate', side: 'a' },
      accept('b'),
    );
    expect(fought.of('judged')[0]).toMatchObject({ margin: 2, result: 'light' });
  });

  test('the black joker cannot be cheated, and the red kills', () => {
    expect(flipped([BLACK_JOKER, club(1)]).of('judged')[0].result).toBe('miss');
    const great = flipped([club(12), club(1), club(7), RED_JOKER], accept('b'), accept('a'));
    expect(wounds(great)).toEqual(['', 'dead']);
  });

  test('the sword’s suit disarms', () => {
    const fought = flipped([cardOf(9, 'diamonds'), club(1), club(1)], accept('b'), accept('a'));
    expect(fought.state.fencers[1].armed).toBe(false);
  });

  test('neither the other’s hand nor his declaration can be seen', () => {
    const { state } = played(
      openHand,
      between(openHand, {}, {}, { resolution: 'cards' }),
      [declare('a', 'cut', 'fight')],
      hands,
    );
    expect(viewOf(openHand, state, 'b').fencers[0]).toMatchObject({ hand: [0, 0, 0], intent: null });
  });
});

test('a revenant who keeps his hold drags his man outside, where the moon curses him', () => {
  let state = between(openHand, {}, { weapon: 'hands' }, { opening: 'close' }, { haunter: 'b' });
  const stay = { type: 'setDistance', side: 'b', distance: 'close' };
  for (const moon of [[], [], [4]])
    ({ state } = round(
      state,
      [
        ['guard', 'open'],
        ['grapple', 'close'],
      ],
      [HIGH, LOW, LOW, HIGH, moon],
      stay,
    ));
  expect(openHand.arena.tolls(state)).toMatchObject([{ cursed: true }, { cursed: false }]);
});
