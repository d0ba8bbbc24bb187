import type { TableState } from '../../kit/forces';
import type { RuleSet } from '../../kit/rule-sets/rule-set';
import { tableRulesOf } from '../../kit/rule-sets/table-rule-set';
import type { Picture } from '../../scene/shapes';
import { battleStill } from '../../scene/table/still';
import type { Figure } from '../article';

/** How to draw any game's state, with the moves since an earlier one. Undefined if the game cannot be drawn. */
export function drawingOf(rules: RuleSet, state: unknown, earlier: unknown): (() => Picture) | undefined {
  const tabletop = tableRulesOf(rules)?.tabletop;
  const [now, then] = [state, earlier] as [TableState, TableState | null];
  const { picture } = rules;
  return tabletop
    ? () => battleStill(now.table, tabletop.pieces(now), then && tabletop.pieces(then))
    : picture && (() => picture(state, earlier));
}

export function stillOf(
  rules: RuleSet,
  state: unknown,
  earlier: unknown,
  { key, caption }: Pick<Figure, 'key' | 'caption'>,
): Figure[] {
  const draw = drawingOf(rules, state, earlier);
  return draw ? [{ kind: 'figure', key, caption, draw }] : [];
}
