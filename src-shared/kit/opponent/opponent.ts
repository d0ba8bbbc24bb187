// The one opponent of every battle game. A game tells it how its troops fight, and how a task becomes an order.
import type { Dice } from '../../core/dice/dice';
import type { BattlePlan } from '../../core/rules/battle-plan';
import type { Habit, PlanPart, Playable, Reason, Tactics } from '../../core/rules/computer-play';
import type { SideId } from '../../core/side';
import type { Temperament } from '../../core/temperament';
import type { TableGame } from '../tabletop';
import { plainPlan, reviewed } from './command';
import { READY, redeploying } from './deployment-reasons';
import { drawnUpFor } from './dispositions';
import type { Strengths } from './estimates';

type Choosing<G extends TableGame> = (
  view: G['state'],
  side: SideId,
  dice: Dice,
  plan: BattlePlan,
) => G['action'];

/** The same parts as those of `Tactics`, but each has a plan to go by. */
export interface Doctrine<G extends TableGame> extends Pick<
  Tactics<G>,
  'isExchangeOver' | 'isAnswerOver' | 'isSearchOver' | 'samples' | 'lapses' | 'stepsPerPart' | 'handicaps'
> {
  strengthsIn(view: G['state']): Strengths<G['state']>;
  drilled: Choosing<G>;
  opening?: Choosing<G>;
  parts(view: G['state'], side: SideId, plan: BattlePlan): PlanPart<G>[];
  evaluate(state: G['state'], side: SideId, plan: BattlePlan): number;
  /** For `npm run bench:fit`: the signs that `evaluate` weighs, or those that one unit sees. */
  readings?: NonNullable<Tactics<G>['commander']>['readings'];
  explain(view: G['state'], action: G['action'], plan: BattlePlan): Reason;
  habits?: Readonly<Record<string, { name: string; choose: Choosing<G> }>>;
}

export type Opponent<G extends TableGame> = Required<Pick<Playable<G>, 'drilled' | 'tactics' | 'habits'>>;

export function opponentWith<G extends TableGame>(doctrine: Doctrine<G>): Opponent<G> {
  const { strengthsIn, isExchangeOver, isAnswerOver, isSearchOver, samples, lapses, stepsPerPart, readings } =
    doctrine;
  const plain = (view: G['state'], side: SideId, temperament?: Temperament): BattlePlan =>
    plainPlan(strengthsIn(view), view, side, temperament);
  const planned =
    (choose: Choosing<G>): Playable<G>['drilled'] =>
    (view, side, dice, temperament, plan) =>
      choose(view, side, dice, plan ?? plain(view, side, temperament));
  const headlong: Choosing<G> = (view, side, dice, plan) =>
    doctrine
      .parts(view, side, plan)
      .reduce((action, part) => part.rash?.(action) ?? action, doctrine.drilled(view, side, dice, plan));
  const habit = (name: string, choose: Choosing<G>, isSimple: boolean): Habit<G> => ({
    name,
    isSimple,
    choose: (view, side, dice, plan) => planned(choose)(view, side, dice, undefined, plan),
  });

  return {
    drilled: planned(doctrine.drilled),
    habits: {
      ...Object.fromEntries(
        Object.entries(doctrine.habits ?? {}).map(([id, { name, choose }]) => [
          id,
          habit(name, choose, false),
        ]),
      ),
      headlong: habit('Advances in line, and takes every charge', headlong, true),
    },
    tactics: {
      commander: {
        review: (view, side, held, character, dice) =>
          reviewed(strengthsIn(view), view, side, held, character, dice),
        drawUp(view, side, plan) {
          const placements = drawnUpFor(strengthsIn(view), view, side, plan);
          return placements.length > 0 ? { type: 'deploy', side, placements } : null;
        },
        roundIn: (view) => strengthsIn(view).round,
        readings,
      },
      opening: planned(doctrine.opening ?? doctrine.drilled),
      parts: (view, side, plan) => doctrine.parts(view, side, plan ?? plain(view, side)),
      evaluate: (state, side, temperament, plan) =>
        doctrine.evaluate(state, side, plan ?? plain(state, side, temperament)),
      explain(view, action, plan) {
        if (action.type === 'beginBattle') return READY;
        if ('placements' in action) return redeploying(view, action.placements as { unit: string }[]);
        return doctrine.explain(view, action, plan ?? plain(view, action.side));
      },
      isExchangeOver,
      isAnswerOver,
      isSearchOver,
      samples,
      lapses,
      stepsPerPart,
      // A written game works its handicaps out only when they are asked for.
      get handicaps() {
        return doctrine.handicaps;
      },
    },
  };
}
