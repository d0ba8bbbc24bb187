import { ANY, optionsIn } from '../core/rules/house-rules';
import type { Game } from '../core/rules/rules';
import type { RuleSet } from '../kit/rule-sets/rule-set';
import { changesIn, type Change } from './changes';

/** The added rules and reminders that concern one piece, for its card. */
export function houseNotesOn<G extends Game>(rules: RuleSet<G>, view: G['state'], piece: string): Change[] {
  const { addedRules = [], reminders = [] } = optionsIn(view);
  const notes = changesIn(rules, { addedRules, reminders });
  const tags =
    notes.length > 0 ? (rules.playtestSupport?.pieces(view).find(({ id }) => id === piece)?.tags ?? []) : [];
  return notes.filter(({ row }) => row?.troops === ANY || tags.includes(String(row?.troops)));
}
