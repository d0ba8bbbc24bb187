import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, watch } from 'vue';
import type { Odds } from '@shared/core/dice/odds';
import { fieldsOf, type Field } from '@shared/core/fields';
import { cellInWords, type Cell, type OptionValues } from '@shared/core/options';
import { unlessRefused } from '@shared/core/refusal';
import { keyInWords } from '@shared/core/words';
import { fieldOdds, type Reading, type TestOutcome } from '@shared/workshop/odds/lab';
import { readExpression } from '@shared/workshop/odds/notation';
import { Misread } from '@shared/workshop/odds/scanner';
import { ask } from '../../../client/ask';
import { useCatalog } from '../../../client/catalog';
import { messageOf } from '../../../client/notices';
import { SERIES_COLOURS } from '../chart';

export type LabQuestion =
  | { key: number; expression: string }
  | { key: number; test: string; parameters: OptionValues; options: OptionValues; field: string | null };

/** One line of the lab, with whatever is known about it. */
export interface LabLine {
  question: LabQuestion;
  colour: string;
  label: string;
  fields: string[];
  odds: Odds<Cell> | null;
  /** The same with yes as 1 and no as 0. Null where the outcomes are words. */
  numbers: Odds<number> | null;
  problem: { text: string; at?: number } | null;
}

export const PLUS_ONE = 'what +1 is worth';
export const MOST_LINES = SERIES_COLOURS.length;

/** Where a parameter has no default, a middling value to begin with. */
function firstValue(option: Field): Cell {
  if (option.kind === 'number')
    return Math.min(
      option.max,
      Math.max(option.min, option.max > 100 ? 20 : option.max > 20 ? 6 : option.max === 12 ? 7 : 4),
    );
  return option.kind === 'choice'
    ? (option.choices[Math.floor((option.choices.length - 1) / 2)]?.value ?? '')
    : false;
}

/** The version of the game that a test belongs to. It is null once the user has deleted the game or the action. */
function rulesOf(question: LabQuestion): string | null {
  return 'test' in question ? unlessRefused(() => useCatalog().testWithRules(question.test).rules.id) : null;
}

function canBeAsked(question: LabQuestion): boolean {
  return 'expression' in question || rulesOf(question) !== null;
}

function labelOf(question: LabQuestion, field: string): string {
  if ('expression' in question) return question.expression.trim();
  const { parameters } = useCatalog().test(question.test);
  const given = fieldsOf(parameters).flatMap((option) => {
    const value = question.parameters[option.key] as Cell | undefined;
    if (value === undefined || option.unlisted) return [];
    return `${option.blank ? `${option.label.toLowerCase()} ` : ''}${cellInWords(option, value)}`;
  });
  return `${keyInWords(question.test.replace('.', ' '))}${given.length > 0 ? ` (${given.join(', ')})` : ''}: ${keyInWords(field).toLowerCase()}`;
}

/** The lab keeps its lines for as long as the window is open. */
export const useLab = defineStore('odds-lab', () => {
  let count = 0;
  const questions = ref<LabQuestion[]>([
    { key: count++, expression: '3d6' },
    { key: count++, expression: 'd20' },
  ]);
  const answers = shallowReactive(new Map<number, Odds<TestOutcome> | NonNullable<LabLine['problem']>>());
  /** What each line's answer is to, and the lines that have a question out. */
  const [asked, waiting] = [new Map<number, string>(), new Set<number>()];

  async function answerTo(question: LabQuestion): Promise<Odds<TestOutcome>> {
    if ('test' in question) return ask('odds.test', question);
    readExpression(question.expression);
    const odds = await ask('odds.expression', question);
    return {
      ...odds,
      outcomes: odds.outcomes.map((chance) => ({ ...chance, outcome: { total: chance.outcome } })),
    };
  }

  function refresh(): void {
    for (const question of questions.value) {
      const [{ key }, wording] = [
        question,
        JSON.stringify({ ...question, field: null, rules: rulesOf(question) }),
      ];
      if (waiting.has(key) || asked.get(key) === wording) continue;
      asked.set(key, wording);
      waiting.add(key);
      void answerTo(question)
        .catch((error: unknown) =>
          error instanceof Misread ? { text: error.fault, at: error.at } : { text: messageOf(error) },
        )
        .then((answer) => {
          answers.set(key, answer);
          waiting.delete(key);
          refresh();
        });
    }
  }
  watch([questions, () => questions.value.map(rulesOf)], refresh, { deep: true, immediate: true });

  const lines = computed(() =>
    questions.value.filter(canBeAsked).map((question, index): LabLine => {
      const answer = answers.get(question.key);
      const all = answer && 'outcomes' in answer ? answer : null;
      const varies = (name: string): number =>
        Number(new Set(all?.outcomes.map(({ outcome }) => outcome[name])).size > 1);
      const fields = Object.keys(all?.outcomes[0]?.outcome ?? {}).sort((a, b) => varies(b) - varies(a));
      const field = fields.find((name) => 'field' in question && name === question.field) ?? fields[0] ?? '';
      const odds = all && fieldOdds(all, field);
      const counts = odds?.outcomes.every(({ outcome }) => typeof outcome !== 'string');
      const blank = 'expression' in question && question.expression.trim() === '';
      return {
        question,
        fields,
        odds,
        colour: SERIES_COLOURS[index] ?? '',
        label: labelOf(question, field),
        numbers:
          odds && counts
            ? { ...odds, outcomes: odds.outcomes.map((it) => ({ ...it, outcome: Number(it.outcome) })) }
            : null,
        problem: answer && 'text' in answer && !blank ? answer : null,
      };
    }),
  );

  function addTest(test: string): void {
    const parameters = fieldsOf(useCatalog().test(test).parameters)
      .filter(({ blank }) => !blank)
      .map((option) => [option.key, option.default ?? firstValue(option)]);
    questions.value.push({
      key: count++,
      test,
      parameters: Object.fromEntries(parameters) as OptionValues,
      options: {},
      field: null,
    });
  }

  return {
    lines,
    // Kept here, since the chart goes whenever a half-typed line cannot be read.
    view: ref<Reading | typeof PLUS_ONE | null>('exactly'),
    score: ref<number | null>(null),
    addTest,
    addDice: (expression: string = ''): void => void questions.value.push({ key: count++, expression }),
    showOnly: (expressions: readonly string[]): void =>
      void (questions.value = expressions
        .slice(0, MOST_LINES)
        .map((expression) => ({ key: count++, expression }))),
    change: (question: LabQuestion): void =>
      void (questions.value = questions.value.map((it) => (it.key === question.key ? question : it))),
    remove: (key: number): void => void (questions.value = questions.value.filter((it) => it.key !== key)),
  };
});
