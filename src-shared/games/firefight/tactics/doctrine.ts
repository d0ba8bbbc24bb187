import { present } from '../../../core/refusal';
import type { BattlePlan } from '../../../core/rules/battle-plan';
import type { SideId } from '../../../core/side';
import type { Temperament } from '../../../core/temperament';
import { best, total } from '../../../core/totals';
import { opponentOf, unitOf } from '../../../kit/forces';
import { plainPlan } from '../../../kit/opponent/command';
import { weightsOf } from '../../../kit/opponent/prospects';
import { loansOpen, nextToAct } from '../rules/activation';
import { veiled } from '../rules/secrecy';
import { MOVES, type Action, type Man, type State } from '../rules/state';
import { mayWithdraw, questionOf } from '../rules/turn';
import { movingOrders, standingOrders, takingCover } from './choices';
import { situationOf, type Situation } from './situation';
import { STRENGTHS, worthOfOrder, type Weights } from './worth';

/** The drill book: get on, keep to cover, and shoot at what shows. */
const DOCTRINE: Weights = {
  kill: 1,
  pin: 0.22,
  risk: 0.62,
  blind: 0.18,
  exposed: 0.44,
  unknown: 0.26,
  angle: 0.16,
  reach: 0.05,
  bombed: 0,
  next: 0,
  overwatch: 0.1,
  progress: 0.06,
  haste: 0.2,
  grenade: 0.03,
  crowd: 0.01,
};

export function tempered(weights: Weights, temperament: Temperament | undefined): Weights {
  const { dealt, taken, flank } = weightsOf(temperament);
  const { kill, risk, exposed, unknown, angle } = weights;
  return {
    ...weights,
    kill: kill * dealt,
    risk: risk * taken,
    exposed: exposed * taken,
    unknown: unknown * taken,
    angle: angle * flank,
  };
}

export function acting(view: State, side: SideId, plan: BattlePlan): { situation: Situation; man: Man } {
  const state = veiled(view, side);
  const man = unitOf(state, present(nextToAct(view), 'man to act').id);
  return { situation: situationOf(state, man, plan), man };
}

/** He gives up a fight that he is losing by three men or more, once he has given it half the time. */
export function isBeaten(view: State, side: SideId): boolean {
  const lostBy = (whose: SideId): number =>
    total(view.units, (man) => Number(man.side === whose && man.status === 'lost'));
  return (
    2 * view.turn > view.turnLimit &&
    mayWithdraw(view, side) &&
    lostBy(side) >= lostBy(opponentOf(view, side)) + 3
  );
}

export function drilled(view: State, side: SideId, plan: BattlePlan): Action {
  switch (present(questionOf(view), 'choice').about) {
    case 'deployment': {
      const placements = takingCover(view, side);
      return placements.length > 0 ? { type: 'deploy', side, placements } : { type: 'beginBattle', side };
    }
    case 'lending':
      return { type: 'lend', side, unit: present(loansOpen(view, side)[0], 'loan').man.id };
    case 'action': {
      if (isBeaten(view, side)) return { type: 'withdraw', side };
      const { situation, man } = acting(view, side, plan);
      const weights = tempered(DOCTRINE, plan.temperament);
      const orders = [
        ...standingOrders(situation, man),
        ...movingOrders(situation, man, ['advance', 'sprint']),
      ];
      let highest = -Infinity;
      const chosen = best(orders, (order) => {
        const worth = worthOfOrder(situation, weights, man, order, false, highest);
        highest = Math.max(highest, worth);
        return worth;
      });
      return { type: 'act', side, orders: [present(chosen, 'order')] };
    }
  }
}

/** Of his moves, so many are offered to a player at random. */
const MOVES_OFFERED = 4;

export function candidates(view: State, side: SideId): Action[] {
  switch (present(questionOf(view), 'choice').about) {
    case 'deployment':
      return [{ type: 'beginBattle', side }];
    case 'lending':
      return [
        { type: 'endLending', side },
        ...loansOpen(view, side).map(({ man }): Action => ({ type: 'lend', side, unit: man.id })),
      ];
    case 'action': {
      const { situation, man } = acting(view, side, plainPlan(STRENGTHS, veiled(view, side), side));
      const moves = movingOrders(situation, man, MOVES);
      const offered = moves.filter((_, at) => at % Math.ceil(moves.length / MOVES_OFFERED) === 0);
      return [
        ...[...standingOrders(situation, man), ...offered].map((order): Action => ({
          type: 'act',
          side,
          orders: [order],
        })),
        ...(man.turn.waited ? [] : [{ type: 'wait', side } as const]),
      ];
    }
  }
}
