import { seededDice } from '@shared/core/dice/dice';
import { startingState } from '@shared/core/match/loop';
import { viewOf } from '@shared/core/rules/play';
import { RULES, SCENARIO } from './fields';

/** Milliseconds for each turn of a battle between drilled players: the rules' own work, and the players' thinking. */
export function turnTimes(seed: string): { rules: number; thinking: number }[] {
  const [dice, hunches] = [seededDice(seed), seededDice(`${seed} players`)];
  const turns: { rules: number; thinking: number }[] = [];
  let state = startingState(RULES, SCENARIO);
  for (let pending = RULES.pending(state); pending.kind !== 'over';) {
    const spent = (turns[state.turn] ??= { rules: 0, thinking: 0 });
    const side = pending.kind === 'choice' ? pending.sides[0] : undefined;
    const asked = performance.now();
    const action = side === undefined ? null : RULES.drilled(viewOf(RULES, state, side), side, hunches);
    const chosen = performance.now();
    const decision = action ? RULES.decide(state, action, dice) : { events: RULES.step(state, dice) };
    if ('refusal' in decision) throw new Error(decision.refusal.message);
    state = decision.events.reduce(RULES.evolve, state);
    pending = RULES.pending(state);
    spent.thinking += chosen - asked;
    spent.rules += performance.now() - chosen;
  }
  return turns.slice(1);
}
