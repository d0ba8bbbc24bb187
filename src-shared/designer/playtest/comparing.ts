import { counted, listed } from '../../core/words';
import type { WrittenGame } from '../../engine/file/game';
import { compare, realOnes, type Comparison } from '../../workshop/playtest/comparison';
import { amountInWords, type Measure } from '../../workshop/playtest/measures';
import { ownArmies } from './armies';
import type { Evidence } from './battles';
import { countedRules } from './usage';

const NAMED = 3;

function result(id: string, name: string, share: boolean): Measure {
  return { id, name, group: 'Results', share };
}

/** How the battles of each version's own armies differ. Only the rules that both versions have are counted. */
export function comparePlay(
  [a, b]: readonly [WrittenGame, WrittenGame],
  [ofA, ofB]: readonly [Evidence, Evidence],
): { comparison: Comparison; verdict: string } {
  const [first, second] = ownArmies(b);
  const shared = new Set(countedRules(a).map(({ id }) => id));
  const measures = [
    result('turns', 'Length in turns', false),
    ...(first === second ? [] : [result('firstArmy', `Wins for ${first.name}`, true)]),
    result('firstToAct', 'Wins for the side that goes first', true),
    result('draws', 'Draws', true),
    result('unbroken', 'Battles in which no army breaks', true),
    result('lost', 'Strength lost', false),
    ...countedRules(b).flatMap(({ id, name }) =>
      shared.has(id) ? [{ id, name: `${name}, times in a battle`, group: 'Rules', share: false }] : [],
    ),
  ];
  const comparison = compare(measures, 'turns', ofA.own, ofB.own);
  const real = [...(comparison.chief.real ? [comparison.chief] : []), ...realOnes(comparison)];
  const named = real
    .slice(0, NAMED)
    .map((it) => `“${it.name}” from ${amountInWords(it.a, it.share)} to ${amountInWords(it.b, it.share)}`);
  const more = real.length > NAMED ? [counted(real.length - NAMED, 'more measure')] : [];
  const played = counted(Math.min(ofA.own.games, ofB.own.games), 'battle');
  const verdict =
    real.length > 0
      ? `Over ${played} of each, these changed by more than chance would: ${listed([...named, ...more])}.`
      : `Over ${played} of each, nothing changed by more than chance would.`;
  return { comparison, verdict };
}
