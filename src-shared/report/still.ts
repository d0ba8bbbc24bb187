import type { TableState } from '../kit/forces';
import type { RuleSet } from '../kit/rule-sets/rule-set';
import { tableRulesOf } from '../kit/rule-sets/table-rule-set';
import { battleStill } from '../scene/table/still';
import type { Figure } from './article';

/** A picture of any game's state, with the moves since an earlier one. There is none if the game cannot be drawn. */
export function stillOf(
  rules: RuleSet,
  state: unknown,
  earlier: unknown,
  { key, caption }: Pick<Figure, 'key' | 'caption'>,
): Figure[] {
  const tabletop = tableRulesOf(rules)?.tabletop;
  const [now, then] = [state, earlier] as [TableState, TableState | null];
  const { picture } = rules;
  const draw = tabletop
    ? () => battleStill(now.table, tabletop.pieces(now), then && tabletop.pieces(then))
    : picture && (() => picture(state, earlier));
  return draw ? [{ kind: 'figure', key, caption, draw }] : [];
}
