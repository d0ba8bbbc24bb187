import { seededDice } from '../core/dice/dice';
import { positionOf } from '../core/dice/seeded';
import type { Match, MatchRules } from '../core/match/record';
import { viewMatch } from '../core/match/view';
import { Refused } from '../core/refusal';
import { playerDice, viewOf, type Player } from '../core/rules/play';
import type { Game } from '../core/rules/rules';

export interface Hint {
  action: Game['action'];
  text: string;
  pieces: string[];
  /** Everything that the action does, up to its first roll. */
  details: string[];
}

function toldInFull(rules: MatchRules, view: unknown, action: Game['action']): string[] {
  const decision = rules.decide(view, action, seededDice('hint'));
  const lines: string[] = [];
  let state = view;
  for (const event of 'events' in decision ? decision.events : []) {
    const line = rules.narrate(event, state);
    if (line?.rolls?.length) break;
    if (line) lines.push(line.text);
    state = rules.evolve(state, event);
  }
  return lines.length > 1 ? lines : [];
}

/** What an adviser would do in the place of the person who has to choose. He sees only what that person sees. */
export function hintFor(match: Match, adviser: Player): Hint {
  const { ruleSet, record, state, line } = match;
  const { chooser } = viewMatch(match);
  if (chooser === null) throw new Refused('nothing-to-choose', 'There is no choice to give a hint on.');
  const view = viewOf(ruleSet, state, chooser);
  // He cannot know what the person intends, so he has no notebook, and goes by the plainest plan.
  const action = adviser(
    ruleSet,
    view,
    chooser,
    playerDice(positionOf('hint'), line.length, record.houseRules),
  );
  const reason = ruleSet.tactics?.explain(view, action);
  return {
    action,
    text: reason?.text ?? 'This came out best when played ahead.',
    pieces: reason?.pieces ?? [],
    details: reason?.details ?? toldInFull(ruleSet, view, action),
  };
}
