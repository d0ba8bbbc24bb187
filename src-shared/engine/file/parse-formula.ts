import jsep from 'jsep';
import { quoted } from './faults';
import { COMPARISONS, FUNCTIONS, type Name, type Operator, type Term } from './formula';
import { GAME_LIMITS } from './limits';

/** The names that a formula may use where it stands. */
export interface Scope {
  /** Those that have a hyphen or a space in them, the longest first. */
  compound: readonly string[];
  find(name: string): Name | FormulaFault;
}

export interface FormulaFault {
  message: string;
  suggestion: string;
}

const SYMBOLS =
  'A formula has numbers, names, brackets, + - * /, < <= == != >= >, and, or, not, min, max, up, down and root.';
const ARITHMETIC: readonly string[] = ['+', '-', '*', '/', 'and', 'or', ...COMPARISONS];
const INSTEAD: Readonly<Record<string, string>> = {
  '&&': 'and',
  '&': 'and',
  '||': 'or',
  '|': 'or',
  '!': 'not',
  '=': '==',
  '===': '==',
  '!==': '!=',
  '<>': '!=',
  '=>': '>=',
  '=<': '<=',
};
/** What a word processor makes of the signs. */
const TYPESET: Readonly<Record<string, string>> = {
  '−': '-',
  '–': '-',
  '×': '*',
  '÷': '/',
  '≥': '>=',
  '≤': '<=',
  '≠': '!=',
  '“': '',
  '”': '',
  '‘': '',
  '’': '',
};
const WORD = /^[\p{L}_][\p{L}\p{M}\p{N}_.]*/u;
const NOTHING = 'Nothing';

/** The library has one parser, whose hook can be told the names in no other way. */
let compoundNames: readonly string[] = [];

// `not` takes in a whole comparison, as in English, so it is read as an operator with nothing on its left.
jsep.addBinaryOp('or', 1);
jsep.addBinaryOp('and', 2);
jsep.addBinaryOp('not', 2.5, true);
for (const sign of ['=', '<>', '=>', '=<']) jsep.addBinaryOp(sign, 6);
jsep.hooks.add('gobble-token', function (env) {
  const rest = this.expr.slice(this.index);
  const word =
    compoundNames.find((name) => rest.startsWith(name) && !/^[\p{L}\p{N}_]/u.test(rest.slice(name.length))) ??
    WORD.exec(rest)?.[0];
  if (this.char === '(') env.node = { type: 'Brackets', inner: this.gobbleGroup() };
  else if (
    word === 'not' &&
    /^not[ (]+\S/.test(rest) &&
    !/[-+*/<>=]\s*$/.test(this.expr.slice(0, this.index))
  )
    env.node = { type: NOTHING };
  else if (word !== undefined) {
    this.index += word.length;
    const name: jsep.Identifier = { type: 'Identifier', name: word };
    env.node =
      word === 'not'
        ? {
            type: 'UnaryExpression',
            operator: word,
            argument: this.gobbleToken() || this.throwError('Expected a value after not'),
          }
        : this.gobbleTokenProperty(name);
  }
});

function isComparison({ type, operator }: jsep.Expression): boolean {
  return type === 'BinaryExpression' && COMPARISONS.some((sign) => sign === operator);
}

function termOf(node: jsep.Expression, scope: Scope, faults: FormulaFault[]): Term {
  const refuse = (message: string, suggestion: string): Term => {
    faults.push({ message, suggestion });
    return { op: 'number', value: 1 };
  };
  const joined = (op: string, ...parts: jsep.Expression[]): Term => ({
    op: op as Operator,
    parts: parts.map((part) => termOf(part, scope, faults)),
  });
  const unknownSign = (sign: string): Term =>
    refuse(`A formula cannot have ${quoted(sign)}.`, INSTEAD[sign] ? `Write "${INSTEAD[sign]}".` : SYMBOLS);
  const known = node as jsep.CoreExpression;
  if (node.type === 'Brackets' && node.inner) return termOf(node.inner as jsep.Expression, scope, faults);
  switch (known.type) {
    case 'Literal':
      if (typeof known.value !== 'number') break;
      return known.value <= GAME_LIMITS.number
        ? { op: 'number', value: known.value }
        : refuse(
            `A number can be at most ${GAME_LIMITS.number.toLocaleString('en')}.`,
            'Write a smaller one.',
          );
    case 'Identifier': {
      if (known.name === 'true' || known.name === 'false')
        return { op: 'number', value: Number(known.name === 'true') };
      const name = scope.find(known.name);
      return 'op' in name ? name : refuse(name.message, name.suggestion);
    }
    case 'UnaryExpression':
      if (known.operator === '+') return termOf(known.argument, scope, faults);
      if (known.operator !== '-' && known.operator !== 'not') return unknownSign(known.operator);
      return joined(known.operator === '-' ? 'minus' : 'not', known.argument);
    case 'BinaryExpression': {
      const { operator, left, right } = known;
      if (operator === 'not')
        return left.type === NOTHING
          ? joined('not', right)
          : refuse('"not" cannot join two things.', 'Write "and not" or "or not".');
      if (isComparison(known) && (isComparison(left) || isComparison(right)))
        refuse(
          'Two comparisons follow each other, which could mean several things.',
          'Join them with "and", as in "2 < hits and hits < 5".',
        );
      const term = joined(operator, left, right);
      return ARITHMETIC.includes(operator) ? term : unknownSign(operator);
    }
    case 'CallExpression': {
      const name = FUNCTIONS.find((it) => it === known.callee.name);
      if (!name)
        return refuse(
          `There is no function ${quoted(String(known.callee.name ?? ''))}.`,
          'The functions are min, max, up, down and root.',
        );
      const single = name !== 'min' && name !== 'max';
      if (single ? known.arguments.length === 1 : known.arguments.length > 0)
        return joined(name, ...known.arguments);
      return refuse(
        `"${name}" takes ${single ? 'one value' : 'two values or more'}.`,
        `Write "${name}(${single ? 'hits / 2' : 'hits, 3'})".`,
      );
    }
    case 'Compound':
    case 'SequenceExpression':
      return refuse(
        'The formula is empty, or has two values with no sign between them.',
        'Join them with a sign, or with "and" or "or".',
      );
  }
  return refuse('This is not a formula.', SYMBOLS);
}

function depthOf(text: string): number {
  let [depth, deepest] = [0, 0];
  for (const sign of text)
    deepest = Math.max(deepest, (depth += Number('(['.includes(sign)) - Number(')]'.includes(sign))));
  return deepest;
}

export function withPlainSigns(written: string): string {
  return written.replace(/[−–×÷≥≤≠“”‘’]/g, (sign) => TYPESET[sign] ?? sign);
}

/** Reads a formula into a tree. Nothing of it is ever run as code. */
export function parseFormula(written: string, scope: Scope): Term | FormulaFault[] {
  const text = withPlainSigns(written).replace(/\s/g, ' ');
  if (text.length > GAME_LIMITS.formula || depthOf(text) > GAME_LIMITS.brackets)
    return [
      {
        message: `A formula can have at most ${GAME_LIMITS.formula} characters, and brackets ${GAME_LIMITS.brackets} deep.`,
        suggestion: 'Split it among several rolls or results.',
      },
    ];
  const [dice, count = '', sides] = /\b(\d*)[dD](\d+)\b/.exec(text) ?? [];
  if (dice && !('op' in scope.find(dice)))
    return [
      {
        message: `A formula cannot roll ${quoted(dice)}.`,
        suggestion: `Make it a roll, as "{ dice: ${count || 1}, sides: ${sides} }".`,
      },
    ];
  compoundNames = scope.compound;
  let tree: jsep.Expression;
  try {
    tree = jsep(text);
  } catch (error) {
    const cause = String((error as { description?: string }).description ?? 'it is not whole');
    const suggestion = /^\d+\+$/.test(text)
      ? `Write ${text.slice(0, -1)}, without the plus.`
      : /Unclosed|Expected \)/.test(cause)
        ? 'Close the bracket. Within { }, put quotes round a formula that has a comma in it.'
        : SYMBOLS;
    return [
      {
        message: `The formula ${quoted(text)} cannot be read: ${cause.charAt(0).toLowerCase()}${cause.slice(1)}.`,
        suggestion,
      },
    ];
  }
  const faults: FormulaFault[] = [];
  const term = termOf(tree, scope, faults);
  return faults.length > 0 ? faults : term;
}
