import type { Dice } from '../../core/dice/dice';
import { oddsOf, type Odds } from '../../core/dice/odds';
import type { HouseRule } from '../../core/dice/roll';
import type { SideId } from '../../core/side';
import { blockerOf, chariotAt, chariotOf } from '../../racing/pack';
import { decide, step } from './decide';
import { evolve } from './evolve';
import type { Chariot, Race, RaceAction, RaceEvent, Task } from './race';
import { chooserOf, turnOf } from './sequence';

/** What became of one chariot. */
export type Fate = 'wrecked' | 'fell-back' | 'moved-up' | 'swerved' | 'lost-die' | 'blocked' | 'unchanged';

export interface Prospect {
  own: Fate;
  /** The other chariot in an attack. */
  rival: { id: SideId; fate: Fate } | null;
}

/** Plays on while `going` holds, and returns what happened. `barger` bashes past a block; all other choices are declined. */
export function playThrough(
  from: Race,
  first: RaceEvent[],
  dice: Dice,
  going: (race: Race) => boolean,
  barger?: SideId,
): RaceEvent[] {
  const events = [...first];
  let race = first.reduce(evolve, from);
  while (going(race)) {
    const task = turnOf(race)?.task;
    const side = task ? chooserOf(race, task) : null;
    const barge: RaceAction | null =
      task?.kind === 'blocked' && side === barger
        ? { type: 'attack', side, attack: 'bash', target: task.by }
        : null;
    const next = side === null ? step(race, dice) : accepted(race, barge ?? { type: 'hold', side }, dice);
    events.push(...next);
    race = next.reduce(evolve, race);
  }
  return events;
}

function accepted(race: Race, action: RaceAction, dice: Dice): RaceEvent[] {
  const decision = decide(race, action, dice);
  if ('refusal' in decision) throw new Error(decision.refusal.message);
  return decision.events;
}

export function fateOf(id: SideId, events: readonly RaceEvent[]): Fate {
  const befell = (type: RaceEvent['type']): boolean =>
    events.some((event) => event.type === type && 'chariot' in event && event.chariot === id);
  if (befell('wrecked')) return 'wrecked';
  if (befell('fellBack') || events.some((event) => event.type === 'swapped' && event.with === id))
    return 'fell-back';
  if (befell('movedUp') || befell('swapped')) return 'moved-up';
  if (befell('swerved')) return 'swerved';
  if (befell('bonusDieLost')) return 'lost-die';
  return befell('blocked') ? 'blocked' : 'unchanged';
}

/** The odds of a choice, if no further reroll is spent and a block is bashed. A lane is judged by the jockey test that follows in it. */
export function forecast(
  shown: Race,
  action: RaceAction,
  houseRules: readonly HouseRule[] = [],
): Odds<Prospect> {
  const race = {
    ...shown,
    chariots: shown.chariots.map((chariot): Chariot => ({ ...chariot, standingAnswer: 'ask' })),
  };
  const task = turnOf(race)?.task;
  const rival = rivalIn(race, task, action);

  return oddsOf(
    (dice): Prospect => {
      const chosen = accepted(race, action, dice);
      const events =
        task?.kind === 'steer'
          ? jockeyInLane(chosen.reduce(evolve, race), action.side, rival, dice)
          : playThrough(race, chosen, dice, (now) => now.task !== null, action.side);
      return {
        own: fateOf(action.side, events),
        rival: rival ? { id: rival, fate: fateOf(rival, events) } : null,
      };
    },
    { houseRules, paths: 8000, samples: 4000 },
  );
}

/** Whom else a choice concerns: the other party to an attack, or whoever would be right behind after steering. */
function rivalIn(race: Race, task: Task | undefined, action: RaceAction): SideId | null {
  if (action.type === 'attack') return action.target;
  if (task?.kind === 'reroll')
    return 'target' in task.trial ? task.trial.target : 'attacker' in task.trial ? task.trial.attacker : null;
  if (task?.kind !== 'steer') return null;
  const { row, lane } = chariotOf(race, action.side);
  return chariotAt(race, row - 1, action.type === 'steer' ? action.lane : lane)?.id ?? null;
}

/** The jockey tests of a chariot, of those nose to tail in front of it, and of its chaser, as they stand now. */
function jockeyInLane(race: Race, side: SideId, chaser: SideId | null, dice: Dice): RaceEvent[] {
  const queue: SideId[] = chaser === null ? [] : [chaser];
  for (let next: Chariot | undefined = chariotOf(race, side); next; next = blockerOf(race, next))
    queue.unshift(next.id);
  return playThrough(
    race,
    [{ type: 'phaseBegan', phase: 'jockey', queue }],
    dice,
    (now) => now.queue.length > 0,
  );
}
