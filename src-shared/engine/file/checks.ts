// What can be wrong with a game whose parts are each well formed.
import { total } from '../../core/totals';
import { listed } from '../../core/words';
import { quoted } from './faults';
import { constant, isTrue, NOWHERE, roundedDown, settledValue, type Formula, type Name } from './formula';
import {
  effectsOf,
  followUpOf,
  formulasOf,
  proceduresOf,
  type ActionRule,
  type Procedure,
  type RollRule,
  type TestRule,
  type Troop,
  type WrittenGame,
} from './game';
import { GAME_LIMITS } from './limits';
import type { Part } from './part';
import { FORMATION, valuesOf } from './values';

/** Every test must come to an end, and soon. */
export function checkTests(file: Part, game: WrittenGame): void {
  const { tests } = game;
  const lengths = new Map<TestRule, number>();
  const lengthOf = (test: TestRule, chain: readonly string[]): number => {
    const known = lengths.get(test);
    if (known !== undefined) return known;
    const longest = test.results.map((result, line) =>
      total(
        tests.filter(({ name }) =>
          effectsOf({ results: [result] }).some(({ takes }) => takes.includes(name)),
        ),
        (next) => {
          const circle = [...chain, test.name];
          if (!circle.includes(next.name)) return lengthOf(next, circle);
          const others = circle.slice(circle.indexOf(next.name), -1).map(quoted);
          const results = file.get('tests').get(test.name).get('results');
          (results.items(Infinity)[line] ?? results)
            .get('unit')
            .get('takes')
            .fault(
              `The test ${quoted(test.name)} takes itself${others.length > 0 ? `, through ${listed(others)}` : ''}, so it might never end.`,
              'Take out this "takes", or have it take another test.',
            );
          return 0;
        },
      ),
    );
    lengths.set(test, 1 + Math.max(0, ...longest));
    return 1 + Math.max(0, ...longest);
  };
  // An attack that a retreat leads to could lead to another retreat, and so on.
  const collisions = proceduresOf(game)
    .flatMap(effectsOf)
    .map(({ collides }) => collides);
  for (const { name } of game.actions.filter(
    (it) =>
      it.kind === 'attack' &&
      collisions.includes(it.name) &&
      effectsOf(it).some(({ takes, collides }) => takes.length > 0 || collides !== null),
  ))
    file
      .get('actions')
      .get(name)
      .fault(
        `${quoted(name)} is made in a collision, and might lead to another without end.`,
        'Take "takes" and "collides" out of its results.',
      );
  const long = tests.filter((test) => lengthOf(test, []) > GAME_LIMITS.chainedTests)[0];
  if (long)
    file
      .get('tests')
      .get(long.name)
      .fault(
        `The test ${quoted(long.name)} can lead to more than ${GAME_LIMITS.chainedTests} others.`,
        'Have it take fewer.',
      );
}

/** What a name is for a troop type all through a battle, or null if it changes. */
function fixedFor(game: WrittenGame, troop: Troop): (name: Name) => number | null {
  const given = new Set(
    proceduresOf(game)
      .flatMap(effectsOf)
      .flatMap(({ gets }) => gets),
  );
  return (name) => {
    const word = name.of === 'unit' ? game.words[name.index] : undefined;
    if (word?.name === 'points') return troop.points;
    if (
      !word?.kinds.every((kind) => kind === 'number' || kind === 'tag' || kind === 'marker') ||
      given.has(word.name)
    )
      return null;
    return troop.numbers.get(word.name) ?? Number(troop.tags.includes(word.name));
  };
}

function isBarred({ table }: WrittenGame, action: ActionRule, fixed: (name: Name) => number | null): boolean {
  if (settledValue(action.when.term, fixed) === 0) return true;
  const reach =
    'distance' in action
      ? action.distance
      : action.kind === 'attack' && action.range !== 'contact' && action.range;
  const value = reach ? settledValue(reach.term, fixed) : null;
  return value !== null && (table.grid ? roundedDown(value) : value) <= 0;
}

function readsArcs(procedure: Procedure): boolean {
  return [procedure.when, ...formulasOf(procedure)].some(({ names }) =>
    names.some(({ of, name }) => of === 'battle' && (name === 'flank' || name === 'rear')),
  );
}

/** Refuses a game in which nobody can act, and warns of rules that can never come up. */
export function checkPlayable(file: Part, game: WrittenGame): void {
  const known = game.troops.map((troop) => fixedFor(game, troop));
  const open = game.actions.filter((action) => known.some((fixed) => !isBarred(game, action, fixed)));
  const { order } = game;
  const orderAt = file.get('turn').get('order');
  if (!game.phases.some(({ actions }) => actions.some((action) => open.includes(action))))
    return file
      .get('actions')
      .fault(
        'No unit can ever act in this game.',
        'Give some troops an action whose "when" can hold, with a distance or a range above 0.',
      );
  if (order.kind === 'test' && known.every((fixed) => settledValue(order.passes.term, fixed) === 0))
    return orderAt
      .get('passes')
      .fault(
        'No unit can ever act in this game, since "passes" never holds.',
        'Write one such as "roll >= 6".',
      );

  for (const { name } of game.actions.filter((action) => !open.includes(action)))
    file
      .get('actions')
      .get(name)
      .warn(
        `No troop type can ever take the action ${quoted(name)}.`,
        'Look at its "when", and its distance or range.',
      );
  if (!game.melee && game.phases.some(({ kind }) => kind === 'melees'))
    file
      .get('turn')
      .get('phases')
      .warn('The game has no "melee", so nothing is fought in its phase.', 'Add one.');
  const effects = proceduresOf(game).flatMap(effectsOf);
  if (!open.some(({ kind }) => kind === 'attack'))
    file
      .get('actions')
      .warn('No unit can attack, so most battles will be drawn.', 'Add an action with "kind: attack".');
  for (const { name } of game.markers.filter(
    (marker) => !effects.some(({ gets }) => gets.includes(marker.name)),
  ))
    file
      .get('markers')
      .get(name)
      .warn(
        `No result gives the marker ${quoted(name)}, so only the umpire can.`,
        `Add "gets: ${name}" to a result.`,
      );
  for (const { name } of game.facing
    ? []
    : proceduresOf(game).filter((it) => it.kind === 'attack' && readsArcs(it)))
    file
      .get('actions')
      .get(name)
      .warn(
        `${quoted(name)} reads "flank" or "rear", which units do not have in this game.`,
        'Add "facing: true".',
      );
  const used = [
    game.melee?.attack,
    game.melee?.opening,
    ...effects.map(({ collides }) => game.actions.find(({ name }) => name === collides)),
    ...game.reactions.map(({ action }) => action),
    ...game.actions.map((it) => followUpOf(game, it)),
  ];
  for (const { name } of game.actions.filter(
    (action) => action.automatic && !used.some((it) => it === action),
  ))
    file
      .get('actions')
      .get(name)
      .warn(
        `Nothing leads to the automatic action ${quoted(name)}.`,
        'Name it in a reaction, in a move’s "then", or in "melee".',
      );
  const taken = [
    game.melee?.loser,
    ...game.phases.flatMap(({ tests }) => tests),
    ...effects.flatMap(({ takes }) => takes),
    ...game.actions.map((it) => it.kind === 'unload' && it.wrecked),
  ];
  for (const { name } of game.tests.filter((test) => !test.at && !taken.includes(test.name)))
    file
      .get('tests')
      .get(name)
      .warn(
        `The test ${quoted(name)} is never taken.`,
        `Add "takes: ${name}" to a result, or give the test an "at".`,
      );
}

/** With fresh troops, and every earlier roll at its highest. In play the limit holds whatever the situation. */
function checkRolls(game: WrittenGame, rolls: readonly RollRule[], partOf: (roll: RollRule) => Part): void {
  const values = game.troops.map((troop) => valuesOf(game, troop));
  const faulty = new Set<RollRule>();
  const readsTarget = rolls.some(({ dice, sides }) =>
    [...dice.names, ...sides.names].some(({ of }) => of === 'target'),
  );
  for (const unit of values) {
    for (const target of readsTarget ? values : [unit]) {
      const now = { unit, target, rolls: [] as number[], distance: 1, flank: 0, rear: 0, turn: 1 };
      const whole = (formula: Formula): number => roundedDown(formula.value(now));
      for (const roll of rolls) {
        const [dice, sides] = [
          whole(roll.dice) +
            total(roll.modifiers, (it) =>
              it.when.names.length === 0 && whole(it.when) === 0 ? 0 : Math.max(0, whole(it.dice)),
            ),
          whole(roll.sides),
        ];
        const key =
          dice > GAME_LIMITS.dice
            ? 'dice'
            : sides > GAME_LIMITS.sides || (sides < 1 && roll.sides.names.length === 0)
              ? 'sides'
              : null;
        if (key && !faulty.has(roll)) {
          faulty.add(roll);
          const message =
            key === 'dice'
              ? `A roll can have at most ${GAME_LIMITS.dice} dice`
              : `A die can have from 1 to ${GAME_LIMITS.sides} sides`;
          partOf(roll)
            .get(key)
            .fault(
              `${message}, and ${quoted(roll.name)} can have ${(key === 'dice' ? dice : sides).toLocaleString('en')}.`,
              'Change the number.',
            );
        }
        const counting = key ? 0 : Math.max(0, Math.min(dice, roll.keep ? whole(roll.keep) : dice));
        now.rolls.push(
          (roll.need && !roll.isTest) || roll.die ? counting : counting * sides + whole(roll.plus),
        );
      }
    }
  }
}

export function checkDice(file: Part, game: WrittenGame): void {
  for (const { kind, name, rolls } of proceduresOf(game))
    checkRolls(game, rolls, (roll) =>
      file
        .get(kind === 'test' ? 'tests' : 'actions')
        .get(name)
        .get('rolls')
        .get(roll.name),
    );
  for (const { name, attempt } of game.actions)
    if (attempt)
      checkRolls(game, attempt.rolls, () => file.get('actions').get(name).get('attempt').get('roll'));
  if ('roll' in game.order)
    checkRolls(game, [game.order.roll], () => file.get('turn').get('order').get('roll'));
}

/** Every troop type must have a size that a block can have, in each formation that is open to it. */
export function checkShapes(file: Part, game: WrittenGame): void {
  const { blocks } = game;
  if (!blocks) return;
  const { narrowest, widest } = GAME_LIMITS;
  const shapes =
    blocks.formations.length > 0 ? blocks.formations : [{ ...blocks, name: '', when: constant(1) }];
  for (const [at, shape] of shapes.entries()) {
    for (const troop of game.troops) {
      const now = { ...NOWHERE, unit: valuesOf(game, troop, { facts: new Map([[FORMATION, at]]) }) };
      const rolls = [Math.max(1, roundedDown(shape.files.value(now)))];
      rolls.push(Math.max(1, roundedDown(shape.ranks.value({ ...now, rolls }))));
      const lengthOf = (key: 'width' | 'depth'): number => shape[key].value({ ...now, rolls });
      const key = (['width', 'depth'] as const).find(
        (it) => lengthOf(it) < narrowest || lengthOf(it) > widest,
      );
      if (!key || !isTrue(shape.when.value(now))) continue;
      const own = file.get('formations').get(shape.name).get(key);
      const length = lengthOf(key).toLocaleString('en');
      return (own.isGiven ? own : file.get('blocks').get(key)).fault(
        `The ${key} of ${quoted(troop.name)} would be ${length}"${shape.name && ` in ${shape.name}`}, and must be from ${narrowest}" to ${widest}".`,
        'Change this formula, or the numbers that it reads.',
      );
    }
  }
}
