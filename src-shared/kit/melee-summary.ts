import type { LogLine } from '../core/rules/narration';
import { total } from '../core/totals';
import { listed } from '../core/words';
import { sidesOf, unitOf, type TableState, type TableUnit } from './forces';

/** What one unit or hero did to another in a round of melee, in whatever the game counts. */
export interface Stroke {
  unit: string;
  target: string;
  harm: number;
  /** The hero who struck it, or who led those who did. */
  hero?: string | undefined;
}

/**
 * A round of melee in one sentence: "Knights beat Ghouls, 7 to 2." A hero is named if his side would not have won
 * without the strokes that he had a part in. `isOne` tells a unit that takes a singular verb.
 */
export function meleeSummary(
  state: TableState,
  strokes: readonly Stroke[],
  isOne: (unit: string) => boolean = () => false,
): LogLine | null {
  const verb = ([only, another]: readonly TableUnit[], plural: string): string =>
    only && !another && isOne(only.id) ? `${plural}s` : plural;
  const pieces = [...new Set(strokes.flatMap(({ unit, target }) => [unit, target]))];
  const [won, lost] = sidesOf(state)
    .map((side) => {
      const own = strokes.filter(({ unit }) => unitOf(state, unit).side === side);
      const units = pieces
        .map((id) => unitOf(state, id))
        .filter((unit) => unit.side === side && unit.status !== 'attached');
      const all = units.map(({ name }) => name);
      const names = all.length > 2 ? `${all[0]} and ${all.length - 1} more` : listed(all);
      return { side, own, names, units, harm: total(own, ({ harm }) => harm) };
    })
    .sort((a, b) => b.harm - a.harm);
  if (!won || !lost || strokes.length === 0) return null;
  if (won.harm === lost.harm)
    return {
      text: `${won.names} ${verb(won.units, 'draw')} with ${lost.names}, ${won.harm} all.`,
      pieces,
      rule: 'melee',
    };
  const decisive = won.own.find(
    ({ hero }) =>
      hero !== undefined &&
      !won.units.some(({ name }) => name === hero) &&
      total(won.own, (stroke) => (stroke.hero === hero ? stroke.harm : 0)) >= won.harm - lost.harm,
  );
  const thanks = decisive ? `, with ${decisive.hero} to the fore` : '';
  const text = `${won.names} ${verb(won.units, 'beat')} ${lost.names}, ${won.harm} to ${lost.harm}${thanks}.`;
  return { text, side: won.side, pieces, rule: 'melee' };
}
