// An author's rolls, modifiers and results as sentences.
import { counted, inches, listed, sentenceCase, signed } from '../../core/words';
import { cellsInWords } from '../../space/grid';
import type { Formula } from '../file/formula';
import type {
  ActionRule,
  EffectRule,
  ModifierRule,
  ResultRule,
  RollRule,
  TestRule,
  WrittenGame,
} from '../file/game';
import { amountInWords, conditionInWords, fixedValue } from './formula-words';

export function lengthInWords(game: WrittenGame, length: Formula | number): string {
  const { grid } = game.table;
  const fixed = typeof length === 'number' ? length : fixedValue(length);
  if (fixed === null) return `${amountInWords(game, length as Formula)}, in ${grid?.kind ?? 'inches'}`;
  return grid ? cellsInWords(grid, Math.floor(fixed)) : inches(fixed);
}

export function rollInWords(game: WrittenGame, { dice, sides, plus, need, keep, by }: RollRule): string {
  const [count, faces] = [fixedValue(dice), fixedValue(sides)];
  const die = faces === null ? `dice of ${amountInWords(game, sides)} sides` : `d${faces}`;
  const thrown =
    count === null
      ? `as many ${die} as ${amountInWords(game, dice)}`
      : `${count}${faces === null ? ' ' : ''}${die}`;
  const bonus = fixedValue(plus);
  const added =
    bonus === null ? `add ${amountInWords(game, plus)}` : bonus > 0 ? `add ${bonus}` : `take off ${-bonus}`;
  const steps = [
    `${by === 'target' ? 'the target’s side: roll' : 'roll'} ${thrown}`,
    ...(keep
      ? [fixedValue(keep) === 1 ? 'keep the highest' : `keep the ${amountInWords(game, keep)} highest`]
      : []),
    ...(bonus === 0 ? [] : [need ? `${added} on each` : added]),
    ...(need ? [`count those that reach ${amountInWords(game, need)}`] : []),
  ];
  return `${sentenceCase(listed(steps))}.`;
}

function always(when: Formula): boolean {
  return (fixedValue(when) ?? 0) !== 0;
}

export function modifierInWords(
  game: WrittenGame,
  roll: RollRule,
  { when, dice, need, plus, times }: ModifierRule,
): string {
  const change = (
    amount: Formula,
    nothing: number,
    fixed: (value: number) => string,
    worked: (words: string) => string,
  ): string[] => {
    const value = fixedValue(amount);
    return value === nothing ? [] : [value === null ? worked(amountInWords(game, amount)) : fixed(value)];
  };
  const changes = [
    ...change(
      dice,
      0,
      (it) =>
        `has ${it > 0 ? counted(it, 'more die', 'more dice') : counted(-it, 'die fewer', 'dice fewer')}`,
      (it) => `adds ${it} to its dice`,
    ),
    ...change(
      need,
      0,
      (it) => `needs ${Math.abs(it)} ${it > 0 ? 'more' : 'less'}`,
      (it) => `adds ${it} to what it needs`,
    ),
    ...change(
      plus,
      0,
      (it) => `gets ${signed(it)}`,
      (it) => `adds ${it}`,
    ),
    ...change(
      times,
      1,
      (it) => `is multiplied by ${it}`,
      (it) => `is multiplied by ${it}`,
    ),
  ];
  const effect = `“${roll.name}” ${listed(changes) || 'is unchanged'}.`;
  return always(when) ? effect : `If ${conditionInWords(game, when)}, ${effect}`;
}

function effectInWords(game: WrittenGame, who: string, effect: EffectRule | null): string[] {
  if (!effect) return [];
  const { loses, destroyed, retreats, gets, clears, takes } = effect;
  if (always(destroyed)) return [`the ${who} is destroyed`];
  const parts = [
    ...(fixedValue(destroyed) === 0 ? [] : [`is destroyed if ${conditionInWords(game, destroyed)}`]),
    ...(fixedValue(loses) === 0 ? [] : [`loses ${amountInWords(game, loses)}`]),
    ...(fixedValue(retreats) === 0 ? [] : [`retreats ${lengthInWords(game, retreats)}`]),
    ...(clears.length > 0 ? [`is no longer ${listed(clears, 'or')}`] : []),
    ...(gets.length > 0 ? [`is ${listed(gets)}`] : []),
    ...takes.map((test) => `takes the ${test} test`),
  ];
  return parts.length > 0 ? [`the ${who} ${listed(parts)}`] : [];
}

export function resultInWords(
  game: WrittenGame,
  { when, unit, target }: ResultRule,
  isFirst: boolean,
): string {
  const effects =
    [...effectInWords(game, 'target', target), ...effectInWords(game, 'unit', unit)].join('; ') ||
    'nothing happens';
  if (always(when)) return isFirst ? `${sentenceCase(effects)}.` : `Otherwise ${effects}.`;
  return `If ${conditionInWords(game, when)}, ${effects}.`;
}

/** What an action or a test is, and when it is open, without its rolls. */
export function useInWords(game: WrittenGame, rule: ActionRule | TestRule): string {
  const only = always(rule.when) ? '' : ` Only if ${conditionInWords(game, rule.when)}.`;
  if (rule.kind === 'move') return `The unit moves up to ${lengthInWords(game, rule.distance)}.${only}`;
  if (rule.kind === 'self') return `The unit acts on itself.${only}`;
  if (rule.kind === 'attack')
    return rule.range === 'contact'
      ? `An attack on an enemy in contact.${only}`
      : `An attack on an enemy that is in sight${game.facing ? ', in the front arc' : ''} and no further off than ${lengthInWords(game, rule.range)}.${only}`;
  const times = {
    activation: 'A unit takes this test as it is activated.',
    'turn-end': 'Every unit takes this test at the end of each turn.',
  };
  return (rule.at ? times[rule.at] : 'A unit takes this test when a result says so.') + only;
}
