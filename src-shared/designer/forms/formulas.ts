// Formulas in words, and the formulas that are offered at a place.
import { memoized } from '../../core/memoized';
import { listed } from '../../core/words';
import { formulaOf } from '../../engine/file/formula';
import { isBare, isYesOrNo, type Word } from '../../engine/file/game';
import { parseFormula } from '../../engine/file/parse-formula';
import { scopeOf, type Setting } from '../../engine/file/scope';
import { amountInWords, conditionInWords, fixedValue } from '../../engine/shown/formula-words';
import type { FormulaField } from './form';
import { spelled, type FormSetting } from './names';

export interface Suggestion {
  text: string;
  words: string;
}

const scopeIn = memoized(scopeOf);

/** Null unless it is one face or several, as "5, 6" is. */
export function facesIn(text: string): number[] | null {
  return /^\[?\d+(\s*,\s*\d+)*\]?$/.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : null;
}

/** Its words, or what is wrong with it. */
export function readFormula(
  text: string,
  field: FormulaField,
  setting: Setting,
): { words: string } | { fault: string } {
  if (field.besides && Object.hasOwn(field.besides, text)) return { words: field.besides[text] ?? text };
  const faces = field.ofDice && facesIn(text);
  if (faces) return { words: listed(faces.map((face) => `${face}s`)) };
  const term = parseFormula(text, scopeIn(setting));
  if (Array.isArray(term)) return { fault: `${term[0]?.message} ${term[0]?.suggestion}` };
  const formula = formulaOf(term);
  if (field.ofArmy) {
    const words = setting.words.map((word): Word => (isBare(word) ? word : { ...word, kinds: ['number'] }));
    return { words: conditionInWords({ words }, formula).replaceAll('the unit', 'the army') };
  }
  if (field.kind === 'condition')
    return { words: (field.ofDice ? 'dice for which ' : '') + conditionInWords(setting, formula) };
  const fixed = fixedValue(formula);
  return { words: field.signed && fixed !== null ? field.signed(fixed) : amountInWords(setting, formula) };
}

/** The author's own come first. */
function named({ words, who, offered = words }: FormSetting, isWanted: (word: Word) => boolean): string[] {
  const wanted = offered
    .filter(isWanted)
    .toSorted((a, b) => Number(a.kinds[0] === 'standing') - Number(b.kinds[0] === 'standing'));
  return wanted.flatMap((word) =>
    isBare(word) ? spelled(word.name) : who.map((whose) => `${whose}.${spelled(word.name)}`),
  );
}

function rollsIn({ rolls, made, more }: Setting): { rolls: string[]; pairs: [string, string][] } {
  const names = rolls.slice(0, made).map(spelled);
  return {
    rolls: [...names, ...(more?.keys() ?? [])].map(spelled),
    pairs: names.flatMap((a) => names.flatMap((b) => (a === b ? [] : [[a, b] as [string, string]]))),
  };
}

function amountsIn(setting: Setting): string[] {
  const { rolls, pairs } = rollsIn(setting);
  return [
    ...rolls,
    ...pairs.map(([a, b]) => `${a} - ${b}`),
    ...named(setting, (word) => !isYesOrNo(word)),
    ...(setting.who.length > 0 ? ['up(unit.strength / 2)', 'root(unit.strength)', 'distance'] : []),
    'turn',
  ];
}

function conditionsIn(setting: Setting): string[] {
  const { rolls, pairs } = rollsIn(setting);
  const facts = [...named(setting, isYesOrNo), ...(setting.who.includes('target') ? ['flank', 'rear'] : [])];
  return [
    ...rolls.flatMap((roll) =>
      roll.endsWith('.passed') ? [roll, `not ${roll}`] : [`${roll} >= 2`, `${roll} <= 2`, `${roll} == 1`],
    ),
    ...pairs.flatMap(([a, b]) => [`${a} > ${b}`, `${a} >= 2 * ${b}`]),
    ...facts,
    ...facts.map((fact) => `not ${fact}`),
    ...(setting.who.length > 0 ? ['distance > 2', 'distance <= 2'] : []),
    ...named(setting, (word) => !isYesOrNo(word)).map((name) => `${name} >= 1`),
    'turn >= 2',
  ];
}

/** Every name that a formula can use there. */
export function namesInScope(setting: Setting): Suggestion[] {
  const flanks = setting.who.includes('target') ? ['flank', 'rear'] : [];
  return [
    ...worded([...named(setting, isYesOrNo), ...flanks], { kind: 'condition' }, setting),
    ...worded(
      amountsIn(setting).filter((text) => !/[ (]/.test(text)),
      { kind: 'amount' },
      setting,
    ),
  ];
}

function worded(texts: readonly string[], field: FormulaField, setting: Setting): Suggestion[] {
  return [...new Set(texts)].flatMap((text) => {
    const read = readFormula(text, field, setting);
    return 'words' in read ? [{ text, words: read.words }] : [];
  });
}

/**
 * What could finish `typed`, from the place `from` on. The end of it may be the start of a name, or some of the words that
 * the name is read as.
 */
export function completionsOf(
  typed: string,
  field: FormulaField,
  setting: Setting,
): { from: number; suggestions: Suggestion[] } {
  const [lead = '', sign = ''] = /^.*([-+*/<>=(,]|\b(?:and|or)\s)\s*/s.exec(typed) ?? [];
  const isWhole = lead === '' || lead === '-';
  const wantsCondition = /^(and|or)/.test(sign) || (field.kind === 'condition' && (isWhole || sign === '('));
  const from = isWhole ? 0 : lead.length;
  const own = isWhole ? [...Object.keys(field.besides ?? {}), ...(field.picks ?? []).map(String)] : [];
  const all = wantsCondition
    ? worded(conditionsIn(setting), { kind: 'condition' }, setting)
    : worded([...own, ...amountsIn(setting)], isWhole ? field : { kind: 'amount' }, setting);
  const wanted = typed.slice(from).toLowerCase().split(/\s+/);
  // A number is whole as it stands, and needs no help.
  if (/^-?[\d.]+\s*$/.test(typed.slice(from))) return { from, suggestions: [] };
  const fits = ({ text, words }: Suggestion): boolean =>
    wanted.every((word) => word === 'in' || `${text} ${words}`.toLowerCase().includes(word));
  return { from, suggestions: all.filter(fits) };
}
