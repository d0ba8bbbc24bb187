// What the workshop needs in order to change a written game and to measure it.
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
import { addedRulesIn, type RollTags } from '../../core/rules/house-rules';
import { best } from '../../core/totals';
import { counted, sentenceCase } from '../../core/words';
import { harmIn } from '../../kit/bodies/playtest';
import type { Clash, PlaytestSupport } from '../../kit/playtest';
import { tableStudy, typeTags } from '../../kit/review/table-playtest';
import type { Tabletop } from '../../kit/tabletop';
import { allThatRolls, type OptionRule, type WrittenGame } from '../file/game';
import { GAME_LIMITS } from '../file/limits';
import { obstructionIn } from '../rules/offers';
import { situation, type Referee } from '../rules/referee';
import { resolve } from '../rules/resolve';
import { wordTag } from '../rules/stance';
import type { Battle, State, UnitEntry } from '../rules/state';
import { forecastOf } from './forecast';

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
      const { points = 0, tags = [], about = '' } = game.troops.find(({ id }) => id === row.id) ?? {};
      const numbers = ['strength', ...names].flatMap((name) =>
        (row as Row)[name] === 0 ? [] : `${name} ${(row as Row)[name]}`,
      );
      const nature = [...tags, ...(points > 0 ? [counted(points, 'point')] : [])];
      return [
        ...[numbers, nature]
          .filter(({ length }) => length > 0)
          .map((it) => `${sentenceCase(it.join(', '))}.`),
        about,
      ]
        .join(' ')
        .trim();
    },
  });
}

function ownOption(option: OptionRule): OptionTable[string] {
  const about = { label: sentenceCase(option.name.replaceAll('_', ' ')), description: option.about };
  if ('choices' in option) return oneOf(option.choices, { ...about, default: option.value });
  return 'min' in option
    ? decimal({ ...about, default: option.value, min: option.min, max: option.max })
    : toggle({ ...about, default: option.value });
}

export function optionsOf(game: WrittenGame): OptionTable {
  const names = columnsOf(game);
  return {
    breakAt: breakingPoint('strength that is lost', game.breakAt),
    turnLimit: turnLimit(game.turns),
    ...Object.fromEntries(game.options.map((option) => [option.name, ownOption(option)])),
    troops: z.lazy(() => troopsOption(game, names)),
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
  const worded = (kind: string, inWords: (name: string) => string): Record<string, string> =>
    Object.fromEntries(
      game.words
        .filter(({ kinds }) => kinds.some((it) => it === kind))
        .map(({ name }) => [wordTag(name), inWords(name)]),
    );
  const troops = { ...worded('tag', (name) => name), ...typeTags(game.troops) };
  const states = {
    ...worded('marker', (name) => `while ${name}`),
    ...worded('ground', (name) => `on ground that is ${name}`),
    [wordTag('moved')]: 'after moving',
  };
  const { order } = game;
  const byUnits = [
    ...allThatRolls(game).flatMap(({ rolls }) => rolls),
    ...(order.kind === 'test' ? [order.roll] : []),
  ];
  return Object.fromEntries([
    ...byUnits.map(({ test, need }) => [test, { troops, states, open: !need }]),
    ...(order.kind === 'points'
      ? [[order.roll.test, { troops: {}, states: {}, open: !order.roll.need }]]
      : []),
  ]);
}

/** The first's best attack on the second, from contact or else from the nearest that it can be made. */
function clashOf(
  referee: Referee,
  first: UnitEntry,
  second: UnitEntry,
  charging: boolean,
  options: OptionValues,
): Clash {
  const { game, stances } = referee;
  const contact = Number(game.table.grid !== undefined);
  const [own, other] = [first, second].map(({ troop }) => stances.of(referee.troopNamed(troop)));
  for (const distance of [contact, 2, 3, 4, 6, 12]) {
    if (!own || !other) break;
    const [unit, target] = [
      own.at(own.site, charging, distance === contact),
      other.at(other.site, false, distance === contact),
    ];
    const now = situation(unit, target, distance, 0, 1);
    const parties = {
      unit: { id: null, side: null, tags: unit.tags },
      target: { id: null, side: null, tags: target.tags },
    };
    const [attacker, defender] = [unit, target].map(({ condition, markers }) => ({
      strength: condition.strength,
      markers,
    }));
    const forecasts = game.actions.flatMap((action) =>
      action.kind === 'attack' && attacker && defender && !obstructionIn(action, now, contact)
        ? [
            forecastOf(
              (dice) => resolve(action, now, dice, parties, contact === 1),
              attacker,
              defender,
              addedRulesIn(options),
            ),
          ]
        : [],
    );
    const chosen = best(forecasts, ({ dealt, taken }) => dealt - taken);
    if (chosen) return { win: chosen.win, lose: chosen.lose, dealt: chosen.dealt, taken: chosen.taken };
  }
  return { win: 0, lose: 0, dealt: 0, taken: 0 };
}

export function playtestSupportOf(
  refereeFor: (options?: OptionValues) => Referee,
  tabletop: Tabletop<State>,
): PlaytestSupport<Battle> {
  const plain = refereeFor();
  return {
    ...tableStudy<Battle>(tabletop, (unit) => plain.conditionOf(unit).tags),
    measure: 'strength',
    repertoire: () =>
      plain.game.actions
        .filter(({ automatic }) => !automatic)
        .map(({ name }) => ({
          id: `take ${name}`,
          name: sentenceCase(name),
          group: 'Actions',
        })),
    choice: (_, action) => ({
      taken:
        action.type === 'move'
          ? action.moves.map(() => `take ${action.action}`)
          : action.type === 'use'
            ? [`take ${action.action}`]
            : [],
    }),
    harm: harmIn,
    clash: (first, second, charging, options) =>
      clashOf(refereeFor(options), first as UnitEntry, second as UnitEntry, charging, options),
  };
}
