import type { Dice } from '../../core/dice/dice';
import { oddsOf, type Odds } from '../../core/dice/odds';
import type { HouseRule } from '../../core/dice/roll';
import { Refused } from '../../core/refusal';
import type { Bout, BoutAction, BoutEvent } from './bout';
import { evolve } from './evolve';
import { fighterOf, isStanding, stepsBetween } from './positions';
import { decide, step } from './round';

/** What one action did to a fighter. */
export interface Mark {
  wounded: boolean;
  finished: boolean;
  drivenBack: boolean;
  offBalance: boolean;
}

/** One step as a single trial, so that exact odds follow only the ways that it can turn out, and not every face. */
function merged(bout: Bout, dice: Dice): BoutEvent[] {
  const ways: string[] = [];
  const { trials } = dice.sum(1, (own) => {
    const events = step(bout, own);
    const way = JSON.stringify(events, (key, value) =>
      key === 'roll' ? value.passed : key === 'rolls' ? null : value,
    );
    return { events, score: ways.includes(way) ? ways.indexOf(way) : ways.push(way) - 1 };
  });
  return trials.flatMap(({ events }) => events);
}

/** The bout once an action, and all that it leads to, is done. */
export function playedThrough(bout: Bout, action: BoutAction, dice: Dice): Bout {
  const decision = decide(bout, action);
  if ('refusal' in decision) throw new Refused(decision.refusal.code, decision.refusal.message);
  let now = decision.events.reduce(evolve, bout);
  while (now.tasks.length > 0) now = merged(now, dice).reduce(evolve, now);
  return now;
}

export function markOn(id: string, before: Bout, after: Bout): Mark {
  const [was, now] = [fighterOf(before, id), fighterOf(after, id)];
  return {
    wounded: now.wounds > was.wounds,
    finished: !isStanding(now),
    drivenBack: stepsBetween(was.at, now.at) > 0,
    offBalance: now.offBalance && !was.offBalance,
  };
}

/** What an action may do to each of these fighters. */
export function forecast(
  bout: Bout,
  action: BoutAction,
  fighters: readonly string[],
  houseRules: readonly HouseRule[] = [],
): Odds<Mark[]> {
  return oddsOf(
    (dice) => {
      const after = playedThrough(bout, action, dice);
      return fighters.map((id) => markOn(id, bout, after));
    },
    { houseRules },
  );
}
