import { z } from 'zod';
import { decimal, oneOf } from '../../core/option-kinds';
import type { OptionTable, OptionValues } from '../../core/options';
import type { NamedTest } from '../../core/rules/named-test';
import { sentenceCase } from '../../core/words';
import { typeTag } from '../../kit/review/table-playtest';
import type { Name } from '../file/formula';
import {
  effectsOf,
  formulasOf,
  isBare,
  isYesOrNo,
  proceduresOf,
  type Word,
  type WrittenGame,
} from '../file/game';
import { GAME_LIMITS } from '../file/limits';
import { valuesOf } from '../file/values';
import type { Referee } from '../rules/referee';
import { NO_EFFECT, resolve, type Party } from '../rules/resolve';
import { tagsIn } from '../rules/stance';
import { ownTestOf, preparing } from './own-odds';

type Rule = ReturnType<typeof proceduresOf>[number];
type Who = 'unit' | 'target';

/** A card's words are written bare, and options are set with the game's other options. */
function parameterFor(who: Who, word: Word): string | null {
  if (!isBare(word)) return `${who}.${word.name}`;
  return who === 'unit' && word.name.startsWith('card.') ? word.name : null;
}

/** Any name can be set. A form shows only those that the rule reads, and that a troop type does not settle. */
function parametersOf(game: WrittenGame, rule: Rule): OptionTable {
  const read = formulasOf(rule).flatMap(({ names }) => names);
  const isRead = (of: Name['of'], name: string): boolean =>
    read.some((it) => it.of === of && it.name === name);
  const names = game.troops.map(({ name }) => name);
  const troop = (label: string): OptionTable[string] =>
    oneOf(names, {
      label,
      description: 'Its troop type.',
      default: names[0] ?? '',
      names: Object.fromEntries(names.map((name) => [name, name])),
    });
  const optional = (title: string, min: number, max: number, shown: boolean): OptionTable[string] =>
    z
      .number()
      .min(min)
      .max(max)
      .optional()
      .meta({ title, blank: 'Usual', unlisted: !shown }) as OptionTable[string];
  const fact = (name: string, usual: number, max: number): [string, OptionTable[string]] => [
    name,
    decimal({
      label: sentenceCase(name),
      description: max === 1 ? '1 if it is so.' : '',
      default: usual,
      min: 0,
      max,
      unlisted: !isRead('battle', name),
    }),
  ];
  const ofUnit = (who: Who): [string, OptionTable[string]][] =>
    game.words.flatMap((word): [string, OptionTable[string]][] => {
      const { name, kinds } = word;
      const parameter = parameterFor(who, word);
      if (parameter === null) return [];
      const isShown =
        (isRead(who, name) || (name === 'strength' && who === 'target')) &&
        !kinds.includes('number') &&
        !kinds.includes('tag');
      const [min, max] =
        isYesOrNo(word) && !kinds.includes('aura')
          ? [0, 1]
          : name === 'strength'
            ? [1, GAME_LIMITS.strength]
            : name === 'lost'
              ? [0, GAME_LIMITS.strength]
              : [-GAME_LIMITS.number, GAME_LIMITS.number];
      return [
        [
          parameter,
          optional(
            sentenceCase(parameter.replace('.', ': ')),
            min,
            max,
            isShown && (who === 'unit' || rule.kind === 'attack'),
          ),
        ],
      ];
    });
  return Object.fromEntries([
    ['unit', troop('Unit')],
    ['target', troop('Target').meta({ unlisted: rule.kind !== 'attack' })],
    fact('distance', 1, 1000),
    fact('flank', 0, 1),
    fact('rear', 0, 1),
    fact('turn', 1, GAME_LIMITS.turns),
    ...ofUnit('unit'),
    ...ofUnit('target'),
    ...rule.rolls.map(({ name }) => [name, optional(name, -GAME_LIMITS.number, GAME_LIMITS.number, false)]),
  ]);
}

/** A fresh unit in the open, but for what is given. Its strength and its losses follow each other unless both are. */
function unitGiven({ game, troops }: Referee, who: Who, given: OptionValues): Party & { values: number[] } {
  const troop = troops.of(String(given[who]));
  const set = new Map(
    game.words.flatMap((word, at) => {
      const value = given[parameterFor(who, word) ?? ''];
      return value === undefined ? [] : [[at, Number(value)] as const];
    }),
  );
  const lost = given[`${who}.lost`];
  if (lost !== undefined && !set.has(0)) set.set(0, Math.max(0, troop.strength - Number(lost)));
  const values = valuesOf(game, troop, { set });
  return { id: null, side: null, values, tags: [typeTag(troop.id), ...tagsIn(game, values)] };
}

function namedTestOf(
  game: WrittenGame,
  rule: Rule,
  refereeFor: (options?: OptionValues) => Referee,
): NamedTest {
  // An attack's outcomes are not split by markers, so that each loss is one line.
  const marks =
    rule.kind !== 'attack' && effectsOf(rule).some(({ gets, clears }) => gets.length + clears.length > 0);
  let parameters: OptionTable | undefined;
  function prepared(given: OptionValues, options?: OptionValues): NamedTest['run'] {
    const [unit, target] = (['unit', 'target'] as const).map((who) =>
      unitGiven(refereeFor(options), who, given),
    ) as [ReturnType<typeof unitGiven>, ReturnType<typeof unitGiven>];
    const [distance = 1, flank = 0, rear = 0, turn = 1] = ['distance', 'flank', 'rear', 'turn'].map((name) =>
      Number(given[name]),
    );
    const now = { unit: unit.values, target: target.values, rolls: [], distance, flank, rear, turn };
    const rolled = new Map(
      rule.rolls.flatMap(({ name }) =>
        Object.hasOwn(given, name) ? [[name, Number(given[name])] as const] : [],
      ),
    );
    return (_, dice) => {
      const { unit: own = NO_EFFECT, target: other = NO_EFFECT } = resolve(
        rule,
        now,
        dice,
        { unit, target },
        game.table.grid !== undefined,
        rolled,
      ).told;
      const outcome = {
        unitLost: own.loses,
        targetLost: other.loses,
        unitRetreats: own.retreats,
        targetRetreats: other.retreats,
      };
      return marks ? { ...outcome, unitGets: own.gets.join(), unitClears: own.clears.join() } : outcome;
    };
  }
  return {
    description:
      rule.about ||
      `What ${rule.kind === 'test' ? 'the test' : 'the action'} "${rule.name}" does, before any test that it leads to.`,
    get parameters() {
      return (parameters ??= parametersOf(game, rule));
    },
    run: preparing(prepared),
  };
}

/** Every action that rolls, and every test, for `odds`. The author's own questions take the place of any of the same name. */
export function namedTestsOf(
  game: WrittenGame,
  refereeFor: (options?: OptionValues) => Referee,
): Record<string, NamedTest> {
  return Object.fromEntries([
    ...proceduresOf(game).map((rule) => [`${game.id}.${rule.key}`, namedTestOf(game, rule, refereeFor)]),
    ...game.odds.map((rule) => [`${game.id}.${rule.name}`, ownTestOf(game, rule, refereeFor)]),
  ]);
}
