import { counted, listed, signed } from '../../core/words';
import { CHANCES, type Expression, type Pool, type Threshold } from './expression';

function scoreInWords(is: Threshold['is'], score: string | number): string {
  const words = {
    '>=': `${score} or more`,
    '<=': `${score} or less`,
    '>': `over ${score}`,
    '<': `under ${score}`,
    '=': `exactly ${score}`,
  };
  return words[is];
}

function facesInWords({ is, score }: Threshold): string {
  return is === '=' ? `${score}s` : scoreInWords(is, score);
}

function diceInWords({ count, faces, special }: Pool): string {
  if (special === 'fudge') return `${counted(count, 'Fudge die', 'Fudge dice')} of −1, 0 or +1`;
  const dice = `${count === 1 ? 'a ' : count}d${faces.at(-1)}`;
  return special ? `${dice}, with a d6 for each digit` : dice;
}

function rollingInWords(pool: Pool): string {
  const { reroll, explode, keep } = pool;
  return [
    diceInWords(pool),
    reroll && `rerolling ${listed(reroll.map(facesInWords))} once`,
    explode && `with ${facesInWords(explode.on)} rolling again, at most ${counted(explode.depth, 'time')}`,
    keep && `keeping the ${keep.best ? 'highest' : 'lowest'}${keep.count > 1 ? ` ${keep.count}` : ''}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** A sum that is multiplied or taken away has to be seen as one thing. */
function grouped(expression: Expression): string {
  return ['sum', 'test', 'contest', 'stage'].includes(expression.kind)
    ? `(${inWords(expression)})`
    : inWords(expression);
}

/** How an expression was understood. */
export function inWords(expression: Expression): string {
  switch (expression.kind) {
    case 'dice': {
      const { counting } = expression;
      const counts = counting
        ? `, counting the dice that show ${scoreInWords(counting.is, counting.score)}`
        : '';
      return rollingInWords(expression) + counts;
    }
    case 'stage': {
      const { of, die, isSave } = expression;
      const score = scoreInWords(die.counting.is, die.counting.score);
      return `${inWords(of)}; then for each of those ${rollingInWords(die)}, ${isSave ? `which saves it on ${score}, counting those not saved` : `counting those that show ${score}`}`;
    }
    case 'number':
      return String(expression.value).replace('-', '−');
    case 'cards':
      return expression.count === 1
        ? 'a card from the deck of 54, where the jokers are 0 and 14'
        : `the ${expression.best ? 'best' : 'worst'} of ${expression.count} cards, where the jokers are 0 and 14`;
    case 'chance':
      return `a chance of ${(100 * expression.ways) / CHANCES}%, as 1 for yes and 0 for no`;
    case 'times':
      return `${grouped(expression.of)}, times ${expression.by < 0 ? signed(expression.by) : expression.by}`;
    case 'divided':
      return `${grouped(expression.of)}, divided by ${expression.by} and rounded ${expression.roundsUp ? 'up' : 'down'}`;
    case 'sum':
      return expression.terms
        .map((term, at) => {
          if (at === 0) return grouped(term);
          if (term.kind === 'number' && term.value < 0) return `, less ${-term.value}`;
          return term.kind === 'times' && term.by === -1
            ? `, less ${grouped(term.of)}`
            : `, plus ${grouped(term)}`;
        })
        .join('');
    case 'test': {
      const { is, score } = expression.threshold;
      return `${inWords(expression.of)}: 1 if the total is ${scoreInWords(is, score)}, and otherwise 0`;
    }
    case 'contest':
      return `${inWords(expression.first)}: 1 if the total is ${scoreInWords(expression.is, `that of ${grouped(expression.second)}`)}, and otherwise 0`;
    case 'opposed':
      return `${inWords(expression.first)}, against ${inWords(expression.second)}: the margin by which the first wins`;
  }
}
