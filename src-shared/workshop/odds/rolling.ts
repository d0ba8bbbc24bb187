import { Dice } from '../../core/dice/dice';
import { drawCards, FULL_DECK, valueOf, type Card } from '../../core/dice/fate-deck';
import type { DiceSource } from '../../core/dice/source';
import { total } from '../../core/totals';
import {
  CHANCES,
  isRerolled,
  quotient,
  reaches,
  worthOfDie,
  worthOfFace,
  type Expression,
  type Pool,
} from './expression';

/** One die or card on the table. One that was rerolled, dropped or missed does not count. */
export type Thrown = {
  counts: boolean;
  /** On the first die of a later roll, what that roll is called. */
  begins?: string;
} & ({ face: number; sides: number } | { card: Card });

const PURPOSE = { name: 'odds-lab', side: null, roller: null };

function rollPool(pool: Pool, source: DiceSource, table?: Thrown[]): number {
  const { reroll, explode, keep, counting } = pool;
  const sides = pool.faces.length;
  const roll = (): number => pool.faces[source.lot(sides)] ?? 0;
  if (!table && !reroll && !explode && !keep && !counting) {
    // Sampling a great heap of plain dice comes here millions of times.
    let sum = 0;
    for (let die = 0; die < pool.count; die++) sum += roll();
    return sum;
  }
  const dice = Array.from({ length: pool.count }, () => {
    const first = roll();
    const rerolled = isRerolled(pool, first);
    const faces = [rerolled ? roll() : first];
    while (explode && faces.length <= explode.depth && reaches(faces.at(-1) ?? 0, explode.on))
      faces.push(roll());
    return { faces, lost: rerolled ? first : null, sum: total(faces, Number) };
  });
  const kept = keep
    ? dice.toSorted((a, b) => (keep.best ? b.sum - a.sum : a.sum - b.sum)).slice(0, keep.count)
    : dice;
  for (const die of table ? dice : []) {
    if (die.lost !== null) table?.push({ face: die.lost, sides, counts: false });
    for (const face of die.faces)
      table?.push({
        face,
        sides,
        counts: (!keep || kept.includes(die)) && (!counting || reaches(keep ? die.sum : face, counting)),
      });
  }
  return total(kept, ({ faces }) =>
    worthOfDie(
      pool,
      total(faces, (face) => worthOfFace(pool, face)),
    ),
  );
}

/** Rolls an expression once. What was thrown is added to `table`. */
export function rollExpression(expression: Expression, source: DiceSource, table?: Thrown[]): number {
  const roll = (inner: Expression): number => rollExpression(inner, source, table);
  switch (expression.kind) {
    case 'number':
      return expression.value;
    case 'dice':
      return rollPool(expression, source, table);
    case 'cards': {
      const cards = drawCards(new Dice(source), FULL_DECK, expression.count, PURPOSE);
      const value = (expression.best ? Math.max : Math.min)(...cards.map(valueOf));
      const counting = cards.find((card) => valueOf(card) === value);
      table?.push(...cards.map((card) => ({ card, counts: card === counting })));
      return value;
    }
    case 'chance': {
      const sides = expression.ways % 100 === 0 ? 100 : CHANCES;
      const face = source.lot(sides) + 1;
      table?.push({ face, sides, counts: true });
      return Number(face <= (expression.ways * sides) / CHANCES);
    }
    case 'times':
      return roll(expression.of) * expression.by + 0;
    case 'sum':
      return total(expression.terms, roll);
    case 'test':
      return Number(reaches(roll(expression.of), expression.threshold));
    case 'divided':
      return quotient(roll(expression.of), expression);
    case 'stage': {
      const count = Math.max(0, roll(expression.of));
      const thrown: Thrown[] | undefined = table && [];
      const passed = rollPool({ ...expression.die, count }, source, thrown);
      table?.push(
        ...(thrown ?? []).map((die, at) =>
          at === 0 ? { ...die, begins: expression.isSave ? 'Saves' : 'Then' } : die,
        ),
      );
      return expression.isSave ? count - passed : passed;
    }
    case 'contest':
      return Number(reaches(roll(expression.first), { is: expression.is, score: roll(expression.second) }));
    case 'opposed':
      return roll(expression.first) - roll(expression.second);
  }
}
