import { expect, it } from 'vitest';
import { startingState } from '@shared/core/match/loop';
import { FIGHTS } from '@shared/designer/starters/fights';
import { PERIODS } from '@shared/designer/starters/periods';
import { GROUNDS, MORALES, ORDERS, starterText } from '@shared/designer/starters/starter';
import { compileText } from '@shared/engine/compile';
import { readGame } from '@shared/engine/file/read-game';
import { FIGURE_NAMES } from '@shared/engine/shown/figures';
import { simulate } from '@shared/players/simulate';

function everyAnswer(questions) {
  return Object.entries(questions).reduce(
    (all, [question, answers]) =>
      all.flatMap((sofar) => Object.keys(answers).map((answer) => ({ ...sofar, [question]: answer }))),
    [{}],
  );
}

const MECHANISMS = { ground: GROUNDS, order: ORDERS, fight: FIGHTS, morale: MORALES };

it('every set of answers gives a game with no fault and no warning, and with figures', () => {
  for (const answers of everyAnswer({ ...MECHANISMS, period: PERIODS })) {
    const { game, faults, warnings } = readGame(starterText(answers));
    expect([...faults, ...warnings], JSON.stringify(answers)).toEqual([]);
    expect(FIGURE_NAMES).toEqual(expect.arrayContaining(game.troops.map(({ figure }) => figure)));
  }
}, 120_000);

it('a drilled player beats a random one under every seventh mixture of mechanisms, with the periods taken in turn', () => {
  const periods = Object.keys(PERIODS);
  everyAnswer(MECHANISMS).forEach((answers, at) => {
    // Seven shares no factor with any question's number of answers, so every answer comes up.
    if (at % 7 !== 0) return;
    const rules = compileText(
      starterText({ ...answers, period: periods[(at + (at >> 3)) % periods.length] }),
      'starter',
    );
    const start = startingState(rules, rules.scenarios[0]);
    const { wins } = simulate(rules, {
      start,
      players: { north: 'random' },
      seed: 'starter',
      from: 0,
      games: 5,
    });
    expect(wins.south, JSON.stringify(answers)).toBeGreaterThan(wins.north);
  });
}, 300_000);
