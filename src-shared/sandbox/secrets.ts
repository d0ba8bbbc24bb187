import { startingState } from '../core/match/loop';
import { viewOf } from '../core/play';
import { tableRulesOf } from '../field/tabletop';
import { ruleSetOf } from '../rules/registry';
import type { Draft } from './draft';

type Laid = Pick<Draft, 'rules' | 'setup'> & Partial<Pick<Draft, 'options'>>;

/**
 * A playable scenario without the armies that these sides would not see at its start, so that its picture gives away
 * no ambush. Unless they are named, both sides are looking.
 */
export function withoutSecrets(draft: Laid, onlookers?: readonly string[]): Laid {
  const rules = tableRulesOf(ruleSetOf(draft.rules));
  if (!rules) return draft;
  const start = startingState(rules, draft);
  const { armies } = draft.setup;
  const views = (onlookers ?? armies.map(({ side }) => side.id)).map((side) => viewOf(rules, start, side));
  const hidden = new Set(
    views.flatMap(({ units }) => units.filter(({ status }) => status === 'hidden').map(({ side }) => side)),
  );
  const seen = armies.map((army) => (hidden.has(army.side.id) ? { ...army, units: [] } : army));
  return { ...draft, setup: { ...draft.setup, armies: seen as Laid['setup']['armies'] } };
}
