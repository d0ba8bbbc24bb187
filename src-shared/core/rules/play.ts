import { Dice } from '../dice/dice';
import type { HouseRule } from '../dice/roll';
import { SeededSource, type DicePosition } from '../dice/seeded';
import type { SideId } from '../side';
import type { BattlePlan } from './battle-plan';
import type { Playable } from './computer-play';
import { addedRulesIn, optionsIn } from './house-rules';
import type { Game, Rules } from './rules';

/** What a computer player keeps from one choice to the next, and writes down as he makes one. */
export interface Notebook {
  plan?: BattlePlan | undefined;
  /** Each level that failed on the way to a choice, and why. */
  faults?: string[];
}

/** A computer player. It is handed its side's view and dice of its own, so it cannot cheat. */
export type Player = <G extends Game>(
  rules: Playable<G>,
  view: G['state'],
  side: SideId,
  dice: Dice,
  notebook?: Notebook,
) => G['action'];

export function viewOf<G extends Game>(rules: Rules<G>, state: G['state'], side: SideId | null): G['state'] {
  return rules.secrecy ? rules.secrecy.view(state, side) : state;
}

export function evolveAll<G extends Game>(
  rules: Rules<G>,
  state: G['state'],
  events: readonly G['event'][],
): G['state'] {
  let evolved = state;
  for (let at = 0; at < events.length; at++) evolved = rules.evolve(evolved, events[at] as G['event']);
  return evolved;
}

/** A computer player's dice depend only on the match's seed and the step, so they need no saving. */
export function playerDice(origin: DicePosition, step: number, houseRules: readonly HouseRule[]): Dice {
  return new Dice(new SeededSource(origin, step), houseRules);
}

/** Far beyond any real match. It turns a rule set's endless loop into an error. */
export const STEP_LIMIT = 200_000;

export class Stalemate extends Error {
  constructor(
    noun: string,
    readonly state: unknown,
  ) {
    super(`The ${noun} did not end in ${STEP_LIMIT} steps`);
  }
}

/** Told of each step before its events are recorded. */
export type StepObserver<G extends Game> = (
  before: G['state'],
  action: G['action'] | null,
  events: readonly G['event'][],
) => void;

/** Plays to the end and keeps no record. From the same seed it plays the very match that a stored one would be. */
export function playOut<G extends Game>(
  rules: Playable<G>,
  start: G['state'],
  origin: DicePosition,
  playerOf: (side: SideId) => Player,
  houseRules: readonly HouseRule[] = addedRulesIn(optionsIn(start)),
  watch?: StepObserver<G>,
): G['state'] {
  const dice = new Dice(new SeededSource(origin), houseRules);
  const notebooks = new Map(rules.sides(start).map(({ id }): [SideId, Notebook] => [id, {}]));
  let state = start;
  for (let step = 0; step < STEP_LIMIT; step++) {
    const pending = rules.pending(state);
    if (pending.kind === 'over') return state;
    const side = pending.kind === 'choice' ? pending.sides[0] : undefined;
    if (side === undefined) {
      const events = rules.step(state, dice);
      watch?.(state, null, events);
      state = evolveAll(rules, state, events);
      continue;
    }
    const action = playerOf(side)(
      rules,
      viewOf(rules, state, side),
      side,
      playerDice(origin, step, houseRules),
      notebooks.get(side),
    );
    const decision = rules.decide(state, action, dice);
    if ('refusal' in decision)
      throw new Error(`The computer's ${action.type} was refused: ${decision.refusal.message}`);
    watch?.(state, action, decision.events);
    state = evolveAll(rules, state, decision.events);
  }
  throw new Stalemate(rules.noun, state);
}
