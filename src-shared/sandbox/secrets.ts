import { startingState } from '../core/match/loop';
import { viewOf } from '../core/rules/play';
import type { SideId } from '../core/side';
import type { Catalog } from '../kit/rule-sets/catalog';
import { tableRulesOf } from '../kit/rule-sets/table-rule-set';
import type { Draft } from './draft';

export type Laid = Pick<Draft, 'rules' | 'setup'> & Partial<Pick<Draft, 'options'>>;

/** Whether armies begin unseen by each other. A built-in scenario is tried, since a draft may not be playable yet. */
export function beginsHidden(catalog: Catalog, { rules: id, options = {} }: Omit<Laid, 'setup'>): boolean {
  const rules = tableRulesOf(catalog.ruleSet(id));
  const setup = rules?.scenarios[0]?.setup;
  if (!rules?.secrecy || !setup) return false;
  return viewOf(rules, startingState(rules, { setup, options }), null).units.some(
    ({ status }) => status === 'hidden',
  );
}

/**
 * A scenario without the armies that these sides would not see at its start, so that its picture gives away no ambush.
 * Unless they are named, both sides are looking.
 */
export function withoutSecrets<Given extends Laid>(
  catalog: Catalog,
  draft: Given,
  onlookers?: readonly SideId[],
): Given {
  if (!beginsHidden(catalog, draft)) return draft;
  const armies = draft.setup.armies.map((army) =>
    onlookers?.every((side) => side === army.side.id) ? army : { ...army, units: [] },
  );
  return { ...draft, setup: { ...draft.setup, armies } };
}
