// What the workshop needs in order to change a written game: its options, and the rolls that house rules can touch.
import { z } from 'zod';
import {
  breakingPoint,
  decimal,
  oneOf,
  recordTable,
  toggle,
  turnLimit,
  wholeNumber,
} from '../../core/option-kinds';
import type { OptionTable, OptionValues, Row } from '../../core/options';
import type { RollTags } from '../../core/rules/house-rules';
import { sentenceCase } from '../../core/words';
import { typeTags } from '../../kit/review/table-playtest';
import type { Wording } from '../file/extras';
import {
  allThatRolls,
  type OptionRule,
  type RollRule,
  type Troop,
  type Word,
  type WrittenGame,
} from '../file/game';
import { GAME_LIMITS } from '../file/limits';
import { OWN_PLUS, TOO_MANY } from '../rules/resolve';
import { wordTag } from '../rules/stance';
import { amountInWords, fixedValue } from './formula-words';
import { rollOffOf, troopInWords } from './rulebook';

/** The author's numbers that can be columns of a table of options. */
function columnsOf({ words }: WrittenGame): string[] {
  return words
    .filter(({ name, kinds }) => kinds.includes('number') && /^(?!(id|name|__proto__)$)[^.=]+$/.test(name))
    .map(({ name }) => name);
}

function troopsOption(game: WrittenGame, names: readonly string[]): OptionTable[string] {
  const columns = Object.fromEntries(
    names.map((name) => [
      name,
      decimal({
        label: sentenceCase(name),
        description: `What the formulas read as “${name}”.`,
        default: 0,
        min: -GAME_LIMITS.number,
        max: GAME_LIMITS.number,
      }),
    ]),
  );
  return recordTable({
    label: 'Troop types',
    description: 'The numbers of each troop type, as the game’s file gives them.',
    noun: 'troop type',
    columns: {
      strength: wholeNumber({
        label: 'Strength',
        description: 'That of a fresh unit.',
        default: 1,
        min: 1,
        max: GAME_LIMITS.strength,
      }),
      ...columns,
    },
    default: game.troops.map(
      ({ id, name, strength, numbers, tags }) =>
        ({
          strength,
          ...Object.fromEntries(names.map((it) => [it, numbers.get(it) ?? Number(tags.includes(it))])),
          id,
          name,
        }) as never,
    ),
    extendable: false,
    inWords(row) {
      const troop = game.troops.find(({ id }) => id === row.id) as Troop;
      const numbers = new Map(names.map((name) => [name, Number((row as Row)[name])]));
      return troopInWords(game, { ...troop, strength: Number((row as Row).strength), numbers });
    },
  });
}

function ownOption(option: OptionRule): OptionTable[string] {
  const about = { label: option.label, description: option.about };
  if ('choices' in option) return oneOf(option.choices, { ...about, default: option.value });
  return 'min' in option
    ? (option.whole ? wholeNumber : decimal)({
        ...about,
        default: option.value,
        min: option.min,
        max: option.max,
      })
    : toggle({ ...about, default: option.value });
}

export function optionsOf(game: WrittenGame): OptionTable {
  const names = columnsOf(game);
  return {
    breakAt: breakingPoint(
      game.wording.measure ? `${game.wording.measure[1]} that are lost` : 'strength that is lost',
      game.breakAt,
    ),
    turnLimit: turnLimit(game.turns),
    ...Object.fromEntries(game.options.map((option) => [option.name, ownOption(option)])),
    // Where units have profiles, their numbers are changed in the army.
    ...(game.lists.profile.length === 0 && { troops: z.lazy(() => troopsOption(game, names)) }),
  };
}

/** Those of the options that change the game itself. */
export function settingsIn(game: WrittenGame, values: OptionValues): unknown[] {
  return [values.troops, ...game.options.map(({ name }) => values[name])];
}

/** The game with its own options, and its troops' numbers, as they have been set. */
export function withOptions(game: WrittenGame, values: OptionValues): WrittenGame {
  const { troops: rows = [] } = values;
  const options = game.options.map((option) =>
    (values[option.name] ?? option.value) === option.value
      ? option
      : ({ ...option, value: values[option.name] } as OptionRule),
  );
  const troops = game.troops.map((troop) => {
    const row = (rows as readonly Row[]).find(({ id }) => id === troop.id);
    const changed = columnsOf(game).filter(
      (name) => row && row[name] !== (troop.numbers.get(name) ?? Number(troop.tags.includes(name))),
    );
    const strength = Number(row?.strength ?? troop.strength);
    return changed.length === 0 && strength === troop.strength
      ? troop
      : {
          ...troop,
          strength,
          numbers: new Map([
            ...troop.numbers,
            ...changed.map((name) => [name, Number(row?.[name])] as const),
          ]),
        };
  });
  if (
    troops.every((troop, at) => troop === game.troops[at]) &&
    options.every((option, at) => option === game.options[at])
  )
    return game;
  const armies = game.armies.map((army) => ({
    ...army,
    troops: army.troops.map(({ troop, count }) => ({
      troop: troops[game.troops.indexOf(troop)] ?? troop,
      count,
    })),
  }));
  return { ...game, troops, armies, options };
}

export function rollTagsOf(game: WrittenGame): Record<string, RollTags> {
  const { order, wording } = game;
  const worded = (kind: Word['kinds'][number], inWords: (name: string) => string): [string, string][] =>
    game.words.filter(({ kinds }) => kinds.includes(kind)).map(({ name }) => [name, inWords(name)]);
  const tagged = (own: Wording['troops'], usual: [string, string][]): Record<string, string> =>
    Object.fromEntries((own ? Object.entries(own) : usual).map(([name, words]) => [wordTag(name), words]));
  const troops = {
    ...tagged(
      wording.troops,
      worded('tag', (name) => name),
    ),
    ...typeTags(game.troops),
  };
  const states = tagged(wording.states, [
    ...worded('marker', (name) => `while ${name}`),
    ...worded('formation', (name) => `in ${name}`),
    ...worded('definition', (name) => `while ${name}`),
    ...worded('ground', (name) => `on ground that is ${name}`),
    ['moved', 'after moving'],
  ]);
  const arcs = game.facing
    ? { front: 'against a front', flank: 'against a flank', rear: 'against a rear' }
    : {};
  const tagsOf = ({ test, need, low }: RollRule, more: object = {}): [string, RollTags] => [
    test,
    { troops, states: { ...states, ...more }, open: !need, low },
  ];
  const attacks = game.actions.flatMap((action) => (action.kind === 'attack' ? action.rolls : []));
  const ofNobody = { troops: {}, states: {}, open: true };
  return Object.fromEntries([
    ...allThatRolls(game).flatMap(({ rolls }) => rolls.map((roll) => tagsOf(roll))),
    ...attacks.filter(({ by }) => by === 'unit').map((roll) => tagsOf(roll, arcs)),
    ...(order.kind === 'test' ? [tagsOf(order.roll)] : []),
    ...(order.kind === 'points' ? [[order.roll.test, { ...ofNobody, open: !order.roll.need }]] : []),
    ...(order.kind === 'draw' ? [] : [[rollOffOf(game), ofNobody]]),
  ]);
}

export function labelsOf(game: WrittenGame): Record<string, string> {
  const { id, order, wording } = game;
  const ofRoll = (roll: RollRule, name: string): [string, string][] => {
    const short = roll.test.slice(id.length + 1);
    const isShared = !short.includes('.') && short !== 'order';
    const own = Object.hasOwn(wording.rolls, short) ? wording.rolls[short] : undefined;
    return [
      [roll.test, own ?? (isShared ? short : name)],
      [
        `${roll.test}.${OWN_PLUS}`,
        fixedValue(roll.plus) === null ? amountInWords(game, roll.plus) : 'always',
      ],
      ...roll.modifiers.map(({ name: reason }): [string, string] => [reason, reason]),
    ];
  };
  return Object.fromEntries([
    ...allThatRolls(game).flatMap(({ name, rolls }) =>
      rolls.flatMap((roll) => ofRoll(roll, `${name}: ${roll.name}`)),
    ),
    ...('roll' in order
      ? ofRoll(order.roll, order.kind === 'points' ? 'units that may act' : 'activation')
      : []),
    [rollOffOf(game), rollOffOf(game).slice(id.length + 1)],
    [TOO_MANY, 'past the most dice in one roll'],
  ]);
}
