// The chances of an action or a test while it is being written.
import { z } from 'zod';
import type { Dice } from '../../core/dice/dice';
import { chanceThat, meanOf, oddsOf } from '../../core/dice/odds';
import { Refused } from '../../core/refusal';
import { sentenceCase } from '../../core/words';
import { isTrue, NOWHERE, settledValue, type Name, type Situation } from '../../engine/file/formula';
import {
  formulasOf,
  isBare,
  isYesOrNo,
  proceduresOf,
  type AttemptRule,
  type Procedure,
  type Troop,
  type WrittenGame,
} from '../../engine/file/game';
import { GAME_LIMITS } from '../../engine/file/limits';
import { valuesOf } from '../../engine/file/values';
import { Referee } from '../../engine/rules/referee';
import { resolve, type Resolution } from '../../engine/rules/resolve';
import { forecastOf, type Forecast } from '../../engine/shown/forecast';
import { draftRules } from '../draft-rules';
import { readFormula } from './formulas';
import { spelled } from './names';

export type Rule = ReturnType<typeof proceduresOf>[number];

const name = z.string().max(200);
export const oddsQuestionSchema = z.object({
  text: z.string().max(GAME_LIMITS.characters),
  /** The key of an action or a test. */
  rule: name,
  unit: name,
  /** By the names that formulas have for them. */
  circumstances: z.record(name, z.number().min(-GAME_LIMITS.number).max(GAME_LIMITS.number)),
});
export type OddsQuestion = z.infer<typeof oddsQuestionSchema>;

export interface RuleOdds extends Forecast {
  /** The chance that each line of results is the one that applies. */
  lines: number[];
  /** The chance of passing its attempt, or null if it needs none. The other chances are for when it has passed. */
  attempt: number | null;
}

/** Something that a rule reads, and that its troop types do not settle. */
export interface Circumstance {
  id: string;
  words: string;
  isSwitch: boolean;
  /** Null for a strength, which is usually full. */
  usual: number | null;
}

function idOf({ of, name }: Name): string {
  return of === 'battle' || /^(option|card)\./.test(name) ? name : `${of}.${name}`;
}

function isOfTroop({ words }: WrittenGame, name: Name): boolean {
  const word = name.of === 'unit' || name.of === 'target' ? words[name.index] : undefined;
  return (
    word !== undefined &&
    (word.name === 'points' || word.kinds.every((kind) => kind === 'number' || kind === 'tag'))
  );
}

function attemptOf(rule: Rule): AttemptRule | null {
  return rule.kind === 'test' ? null : rule.attempt;
}

/** The name itself, or for a definition all that it comes down to. */
function undefinedIn({ definitions }: WrittenGame, name: Name): Name[] {
  const names = new Map([[name.name, name]]);
  for (const { name: defined, formula } of name.of === 'battle' || name.of === 'rolls'
    ? []
    : definitions.toReversed())
    if (names.delete(defined))
      for (const it of formula.names) names.set(it.name, { ...it, of: name.of } as Name);
  return [...names.values()];
}

export function circumstancesOf(game: WrittenGame, rule: Rule): Circumstance[] {
  const attempt = attemptOf(rule);
  const formulas = [...formulasOf(rule), ...(attempt ? [attempt.when, ...formulasOf(attempt)] : [])];
  const read = new Map(
    formulas.flatMap(({ names }) => names.flatMap((it) => undefinedIn(game, it))).map((it) => [idOf(it), it]),
  );
  const { values } = new Referee(game).stances.of(game.troops[0] as Troop);
  const setting = { words: game.words, who: ['unit', 'target'] as const, rolls: [], made: 0 };
  return [...read].flatMap(([id, it]) => {
    if (it.of === 'rolls' || isOfTroop(game, it)) return [];
    const word = it.of === 'battle' ? undefined : game.words[it.index];
    const isSwitch = word ? isYesOrNo(word) : it.name === 'flank' || it.name === 'rear';
    const said = readFormula(spelled(id), { kind: isSwitch ? 'condition' : 'amount' }, setting);
    const usual =
      it.of === 'battle' ? Number(!isSwitch) : it.name === 'strength' ? null : (values[it.index] ?? 0);
    return [
      { id, isSwitch, usual, words: sentenceCase(('words' in said ? said.words : id).replace(/^the /, '')) },
    ];
  });
}

/** Fresh and in the open, but for the circumstances. Its strength and its losses follow each other. */
function valuesGiven(
  { game }: Referee,
  who: string,
  troop: Troop,
  given: OddsQuestion['circumstances'],
): number[] {
  const wanted = given[`${who}.strength`] ?? troop.strength - (given[`${who}.lost`] ?? 0);
  const set = new Map(
    game.words.flatMap((word, at) => {
      const value =
        word.name === 'lost' ? undefined : given[isBare(word) ? word.name : `${who}.${word.name}`];
      return value === undefined ? [] : [[at, value] as const];
    }),
  );
  return valuesOf(game, troop, {
    set: set.set(0, Math.max(1, Math.min(troop.strength, Math.round(wanted)))),
  });
}

/** Whatever the circumstances, as for troops with no range. */
function isBarred(game: WrittenGame, rule: Rule, now: Situation): boolean {
  const known = (it: Name): number | null =>
    it.of !== 'battle' &&
    undefinedIn(game, it).every((one) => isOfTroop(game, one) || /^option\./.test(one.name)) &&
    !/^option\./.test(it.name)
      ? (now[it.of][it.index] ?? 0)
      : null;
  const range =
    rule.kind === 'attack' && rule.range !== 'contact' ? settledValue(rule.range.term, known) : null;
  return settledValue(rule.when.term, known) === 0 || (range !== null && range <= 0);
}

/** The name of the first troop type that can ever do it, or else of the first. */
export function firstAbleTo(game: WrittenGame, rule: Rule): string {
  const { stances } = new Referee(game);
  const isAble = (troop: Troop): boolean =>
    game.troops.some(
      (other) =>
        !isBarred(game, rule, {
          ...NOWHERE,
          unit: stances.of(troop).values,
          target: stances.of(other).values,
        }),
    );
  return (game.troops.find(isAble) ?? game.troops[0])?.name ?? '';
}

const NOBODY = { id: null, side: null, tags: [] };
const LIMITS = { paths: 6000, samples: 2000 };

function forecasting<T>(
  { text, rule: key, unit, circumstances: given }: OddsQuestion,
  target: string,
  read: (forecast: Omit<RuleOdds, 'lines'>, run: (dice: Dice) => Resolution, rule: Rule) => T,
): T | null {
  const { game } = draftRules(text);
  const rule = proceduresOf(game).find((it) => it.key === key);
  if (!rule) throw new Refused('not-found', `The game has no action or test "${key}".`);
  const referee = new Referee(game);
  const { distance = 1, flank = 0, rear = 0, turn = 1 } = given;
  const [own, other] = [
    valuesGiven(referee, 'unit', referee.troops.of(unit), given),
    valuesGiven(referee, 'target', referee.troops.of(target), given),
  ];
  const now = { unit: own, target: other, rolls: [], distance, flank, rear, turn };
  if (isBarred(game, rule, now)) return null;
  const run = (dice: Dice, procedure: Procedure = rule): Resolution =>
    resolve(procedure, now, dice, { unit: NOBODY, target: NOBODY }, game.table.grid !== undefined);
  const first = attemptOf(rule);
  const attempt =
    first && isTrue(first.when.value(now))
      ? chanceThat(
          oddsOf((dice) => run(dice, first).line !== null, LIMITS),
          Boolean,
        )
      : null;
  const markers = game.markers.map((marker) => marker.name);
  const subject = (who: string, values: number[]): Parameters<typeof forecastOf>[1] => ({
    strength: values[0] ?? 1,
    // A rally is shown for a unit that has the marker which it is for.
    markers: markers.filter(
      (it) => given[`${who}.${it}`] || rule.when.names.some((read) => idOf(read) === `${who}.${it}`),
    ),
  });
  const victim = rule.kind === 'attack' ? subject('target', other) : null;
  return read({ ...forecastOf(run, subject('unit', own), victim, []), attempt }, run, rule);
}

/** Null for troops that can never do it. */
export function ruleOdds(question: OddsQuestion & { target: string }): RuleOdds | null {
  return forecasting(question, question.target, (forecast, run, { results }) => {
    const odds = oddsOf((dice) => run(dice).line, LIMITS);
    return { ...forecast, lines: results.map((_, at) => chanceThat(odds, (line) => line === at)) };
  });
}

/** What an attack comes to on average, with failed attempts counted in. */
export interface Matchup extends Pick<Forecast, 'dealt' | 'win' | 'exact'> {
  /** To the counter that `counterOf` names, where no strength is lost. */
  added: number;
}

/** The first of the target's counters that an attack adds to. */
export function counterOf({ results }: Rule): string | undefined {
  return results.flatMap(({ target }) => [...(target?.adds.keys() ?? [])])[0];
}

/** One troop type's attack on each of them in turn. */
export function oddsAgainstAll(question: OddsQuestion): (Matchup | null)[] {
  return draftRules(question.text).game.troops.map(({ name }) =>
    forecasting(question, name, ({ dealt, win, exact, attempt }, run, rule) => {
      const [counter, share] = [dealt === 0 ? counterOf(rule) : undefined, attempt ?? 1];
      const added = counter
        ? meanOf(
            oddsOf((dice) => run(dice).told.target?.adds?.[counter] ?? 0, LIMITS),
            Number,
          )
        : 0;
      return { dealt: dealt * share, win: win * share, added: added * share, exact };
    }),
  );
}
