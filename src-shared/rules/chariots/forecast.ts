import type { Dice } from '../../core/dice/dice';
import type { HouseRule } from '../../core/dice/roll';
import { oddsOf, type Odds } from '../../core/odds';
import type { SideId } from '../../core/side';
import { decide, step } from './decide';
import { evolve } from './evolve';
import { blockerOf, chariotOf } from './pack';
import type { Chariot, Race, RaceAction, RaceEvent } from './race';
import { chooserOf, turnOf } from './sequence';

/** What became of one chariot. */
export type Fate = 'wrecked' | 'fell-back' | 'moved-up' | 'swerved' | 'lost-die' | 'blocked' | 'unchanged';

export interface Prospect {
  own: Fate;
  /** The other chariot in an attack. */
  rival: { id: SideId; fate: Fate } | null;
}

/** Plays on while `going` holds, declining every further choice, and returns what happened. */
export function playThrough(
  from: Race,
  first: RaceEvent[],
  dice: Dice,
  going: (race: Race) => boolean,
): RaceEvent[] {
  const events = [...first];
  let race = first.reduce(evolve, from);
  while (going(race)) {
    const task = turnOf(race)?.task;
    const side = task ? chooserOf(race, task) : null;
    const next = side === null ? step(race, dice) : accepted(race, { type: 'hold', side }, dice);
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

/** The odds of a choice, if no further reroll is spent. A lane is judged by the jockey test that follows in it. */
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
  const trial = task?.kind === 'reroll' ? task.trial : null;
  const rival =
    action.type === 'attack'
      ? action.target
      : trial && ('target' in trial ? trial.target : 'attacker' in trial ? trial.attacker : null);

  return oddsOf(
    (dice): Prospect => {
      const chosen = accepted(race, action, dice);
      const events =
        task?.kind === 'steer'
          ? jockeyInLane(chosen.reduce(evolve, race), action.side, dice)
          : playThrough(race, chosen, dice, (now) => now.task !== null);
      return {
        own: fateOf(action.side, events),
        rival: rival ? { id: rival, fate: fateOf(rival, events) } : null,
      };
    },
    { houseRules, paths: 8000, samples: 4000 },
  );
}

/** The jockey tests of a chariot and of those nose to tail in front of it, as they stand now. */
function jockeyInLane(race: Race, side: SideId, dice: Dice): RaceEvent[] {
  const queue: SideId[] = [];
  for (let next: Chariot | undefined = chariotOf(race, side); next; next = blockerOf(race, next))
    queue.unshift(next.id);
  return playThrough(
    race,
    [{ type: 'phaseBegan', phase: 'jockey', queue }],
    dice,
    (now) => now.queue.length > 0,
  );
}
