// The author's own questions for `odds`. Each runs one of the game's real actions or tests.
import { oneOf, toggle, wholeNumber } from '../../core/option-kinds';
import type { OptionTable, OptionValues } from '../../core/options';
import { present } from '../../core/refusal';
import type { NamedTest } from '../../core/rules/named-test';
import { keyInWords } from '../../core/words';
import type { OddsParameter, OddsRule } from '../file/extras';
import { isCondition, isTrue, NOWHERE } from '../file/formula';
import { proceduresOf, SLOTS, type Troop, type WrittenGame } from '../file/game';
import { GAME_LIMITS } from '../file/limits';
import { valuesOf } from '../file/values';
import type { Referee } from '../rules/referee';
import { NO_EFFECT, resolve } from '../rules/resolve';
import { tagsIn } from '../rules/stance';
import type { Effect } from '../rules/state';

function optionOf({ lists }: WrittenGame, parameter: OddsParameter): OptionTable[string] {
  const about = { label: keyInWords(parameter.name), description: parameter.about };
  if (parameter.kind === 'quality') return oneOf(lists.qualities, about);
  return parameter.kind === 'switch'
    ? toggle({ ...about, default: parameter.usual })
    : wholeNumber({ ...about, min: parameter.min, max: parameter.max });
}

/** The words that have been set for one of the two units, by their places. */
function setFor(
  game: WrittenGame,
  who: 'unit' | 'target',
  { given }: OddsRule,
  values: OptionValues,
): Map<number, number> {
  const experience = game.words.findIndex(({ name }) => name === 'experience');
  return new Map(
    given.flatMap((it): [number, number][] => {
      if (it.kind !== 'quality') return it.who === who ? [[it.word, Number(values[it.name])]] : [];
      return who === 'unit' ? [[experience, game.lists.qualities.indexOf(String(values[it.name])) - 1]] : [];
    }),
  );
}

/** A test is run many times over for one question, so what depends only on the question is worked out once. */
export function preparing(
  prepared: (given: OptionValues, options?: OptionValues) => NamedTest['run'],
): NamedTest['run'] {
  let last: { given: OptionValues; options: OptionValues | undefined; run: NamedTest['run'] } | undefined;
  return (given, dice, options) => {
    if (last?.given !== given || last.options !== options)
      last = { given, options, run: prepared(given, options) };
    return last.run(given, dice);
  };
}

/** Both units are of no troop type. `gives` reads them as the result leaves their counters. */
export function ownTestOf(
  game: WrittenGame,
  rule: OddsRule,
  refereeFor: (options?: OptionValues) => Referee,
): NamedTest {
  const procedure = present(
    proceduresOf(game).find(({ key }) => key === rule.of),
    'action or test',
  );
  const nobody: Troop = {
    ...(game.troops[0] as Troop),
    strength: GAME_LIMITS.strength,
    tags: [],
    numbers: new Map(),
  };
  // House rules for some troops count only where the question says who they are.
  const isTagged = rule.given.some(({ kind }) => kind !== 'number');
  const prepared = (given: OptionValues, options?: OptionValues): NamedTest['run'] => {
    const { game: variant } = refereeFor(options);
    const known = new Map<string, number[]>();
    const valuesFor = (who: 'unit' | 'target', { adds = {} }: Effect = NO_EFFECT): number[] => {
      const facts = Object.entries(adds);
      const key = `${who} ${facts.join()}`;
      const values =
        known.get(key) ??
        valuesOf(variant, nobody, { set: setFor(game, who, rule, given), facts: new Map(facts) });
      known.set(key, values);
      return values;
    };
    const now = { ...NOWHERE, unit: valuesFor('unit'), target: valuesFor('target'), distance: 1, turn: 1 };
    const unit = { id: null, side: null, tags: isTagged ? tagsIn(game, now.unit) : [] };
    return (_, dice) => {
      const { rolls, values, told } = resolve(procedure, now, dice, { unit }, game.table.grid !== undefined);
      const [own, other] = [told.unit ?? NO_EFFECT, told.target ?? NO_EFFECT];
      const slots = [...values];
      for (const { test, isTest, counts } of procedure.rolls) {
        const roll = rolls.find(({ name }) => name === test);
        counts.forEach(
          ({ slot }, at) => (slots[slot] = isTest ? Number(roll?.passed ?? 0) : (roll?.tallies?.[at] ?? 0)),
        );
      }
      [
        own.loses,
        other.loses,
        own.retreats,
        other.retreats,
        Number(own.turns ?? 0),
        Number(other.turns ?? 0),
      ].forEach((value, at) => (slots[SLOTS.die + at] = value));
      const after = {
        ...now,
        unit: valuesFor('unit', own),
        target: valuesFor('target', other),
        rolls: slots,
      };
      return Object.fromEntries(
        rule.gives.map(({ name, value }) => [
          name,
          isCondition(value.term) ? isTrue(value.value(after)) : value.value(after),
        ]),
      );
    };
  };
  return {
    description: rule.about,
    parameters: Object.fromEntries(rule.given.map((it) => [it.name, optionOf(game, it)])),
    run: preparing(prepared),
  };
}
