import { expect, test } from 'vitest';
import { startingState } from '@shared/core/match/loop';
import { simulate } from '@shared/opponents/simulate';
import { ancients } from '@shared/rules/ancients';
import { scenarioOf } from '@shared/rules/registry';

test('in 1,000 mirror games each side wins 45-55% of those decided, and under 10% are drawn', () => {
  const start = startingState(ancients, scenarioOf('ancients-mirror'));
  const players = { north: 'drilled', south: 'drilled' };
  const { wins, draws } = simulate(ancients, { start, players, seed: '1', from: 0, games: 1000 });
  expect(Math.abs(wins.north / (wins.north + wins.south) - 0.5)).toBeLessThanOrEqual(0.05);
  expect(draws).toBeLessThan(100);
});
