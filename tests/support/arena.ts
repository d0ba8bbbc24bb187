import { scriptedDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import { evolveAll } from '@shared/core/rules/play';
import { alone } from '@shared/kit/arena/fighters';

const side = (id) => ({ id, name: id, colour: '#000000', emblem: 'sun' });

/** The start of a game between `a` and `b`. */
export function between(rules, a = {}, b = {}, options = {}, more = {}) {
  return startingState(rules, {
    setup: { corners: [alone(side('a'), a), alone(side('b'), b)], ...more },
    options,
  });
}

/** Takes the actions in turn, with these faces, and goes on until a choice or the faces run out. */
export function played(rules, from, actions, faces) {
  const dice = scriptedDice(faces);
  const [waiting, events] = [[...actions], []];
  let state = from;
  try {
    for (let pending = rules.pending(state); pending.kind !== 'over'; pending = rules.pending(state)) {
      if (pending.kind === 'choice' && waiting.length === 0) break;
      const made =
        pending.kind === 'step'
          ? { events: rules.step(state, dice) }
          : rules.decide(state, waiting.shift(), dice);
      if (made.refusal) throw new Error(made.refusal.message);
      events.push(...made.events);
      state = evolveAll(rules, state, made.events);
    }
  } catch (error) {
    if (!error.wanted) throw error;
  }
  return { state, events, of: (type) => events.filter((event) => event.type === type) };
}
