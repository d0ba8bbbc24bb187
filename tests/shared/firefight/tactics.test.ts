import { expect, test } from 'vitest';
import { positionOf } from '@shared/core/dice/seeded';
import { startingState } from '@shared/core/match/loop';
import { playOut } from '@shared/core/rules/play';
import { firefight } from '@shared/games/firefight';
import { coverFrom, isClear } from '@shared/games/firefight/ground/cover';
import { Survey } from '@shared/games/firefight/ground/survey';
import { veiled } from '@shared/games/firefight/rules/secrecy';
import { movingOrders, standingOrders } from '@shared/games/firefight/tactics/choices';
import { acting } from '@shared/games/firefight/tactics/doctrine';
import { STRENGTHS, worthOfOrder } from '@shared/games/firefight/tactics/worth';
import { plainPlan } from '@shared/kit/opponent/command';
import { playerAt } from '@shared/players/levels';

const start = startingState(firefight, firefight.scenarios[0]);

test('kept cover is the cover from that side, between posts and other spots alike', () => {
  const survey = new Survey(start.table);
  const posts = survey.posts.filter((_, at) => at % 12 === 0);
  const spots = [...posts, ...posts.map(({ x, y }) => survey.spot({ x: x + 0.1, y }))];
  const all = (cover) => spots.map((man) => spots.map((from) => cover(man, from)));
  const fresh = all((man, from) =>
    isClear(survey.screens, from, man) ? coverFrom(survey.screens, man, man.shelter, from) : null,
  );
  expect(new Set(fresh.flat()).size).toBeGreaterThan(3);
  for (let asked = 0; asked < 2; asked++)
    expect(all((man, from) => survey.coverOf(man, from))).toEqual(fresh);
});

test('an order is never passed over when it is worth more than the one to beat', () => {
  const gains = { kill: 1, pin: 0.2, angle: 0.01, reach: 0.3, overwatch: 0.3 };
  const dangers = { risk: 0, blind: 0, exposed: 0.5, unknown: 0.3, bombed: 0.1, next: 0.2 };
  const weights = { ...gains, ...dangers, progress: 0.06, haste: 0.2, grenade: 0.03, crowd: 0.01 };
  const kept = [];
  const watch = (state, action) => {
    if (action?.type !== 'act') return;
    const { side } = action;
    const { situation, man } = acting(state, side, plainPlan(STRENGTHS, veiled(state, side), side));
    for (const order of [...standingOrders(situation, man), ...movingOrders(situation, man, ['advance'])]) {
      const worth = worthOfOrder(situation, weights, man, order);
      kept.push(worthOfOrder(situation, weights, man, order, false, worth - 1e-9) === worth);
    }
  };
  playOut(firefight, start, positionOf('weighing'), () => playerAt('drilled'), [], watch);
  expect(new Set(kept)).toEqual(new Set([true]));
});
