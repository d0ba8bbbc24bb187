// Rolls, and the dice with symbols that they may use.
import { nameKey } from '../../core/words';
import { quoted } from './faults';
import { BATTLE_NAMES, FUNCTIONS, type Formula } from './formula';
import { SLOTS, type CountRule, type DieChoice, type DieRule, type RollRule } from './game';
import { GAME_LIMITS } from './limits';
import type { Part } from './part';
import { formulaAt, scopeOf, type Setting } from './scope';

const ROLL_KEYS = [
  'dice',
  'sides',
  'plus',
  'need',
  'keep',
  'by',
  'die',
  'reroll',
  'explodes',
  'faces',
  'counts',
  'as',
  'when',
  'test',
  'low',
  'naturals',
];
const TAKEN_NAMES: readonly string[] = [
  ...BATTLE_NAMES,
  ...FUNCTIONS,
  'unit',
  'target',
  'and',
  'or',
  'not',
  'true',
  'false',
];
const SHORTHANDS = new Map([
  ['ones', { formula: 'face == 1', words: '1s' }],
  ['failures', { formula: 'not success', words: 'failures' }],
  ['successes', { formula: 'success', words: 'successes' }],
]);

export function requireFreeName(part: Part, name: string, noun: string): void {
  if (TAKEN_NAMES.includes(name) || !/^[\p{L}_]/u.test(name))
    part.fault(
      `A ${noun} cannot be called ${quoted(name)}, which means something else in a formula.`,
      'Choose another name, such as "score".',
    );
}

export function readDice(section: Part): DieRule[] {
  return section.named(GAME_LIMITS.dieKinds).map((part) => {
    const list = part.value instanceof Map ? part.withKeys(['faces']).get('faces') : part;
    const faces = list.items(GAME_LIMITS.faces).map((face) =>
      face.items(GAME_LIMITS.counts).flatMap((item) => {
        const symbol = item.text();
        if (nameKey(symbol) === 'blank') return [];
        requireFreeName(item, symbol, 'symbol');
        return [symbol];
      }),
    );
    const symbols = [...new Set(faces.flat())];
    if (faces.length < 2 || symbols.length === 0)
      list.fault(
        `The die ${quoted(part.key)} needs two faces or more, and a symbol.`,
        'Write them as "[hit, hit, flag, blank]".',
      );
    if (symbols.length > GAME_LIMITS.counts)
      list.fault(`A die can have at most ${GAME_LIMITS.counts} different symbols.`, 'Take some out.');
    return { name: part.key, about: part.about, faces, symbols: symbols.slice(0, GAME_LIMITS.counts) };
  });
}

/** Where a formula is asked of each die in turn. */
function onOneDie(setting: Setting, die: DieRule | null): Setting {
  const names = ['face', 'success', ...(die?.symbols ?? [])];
  return {
    ...setting,
    more: new Map([...(setting.more ?? []), ...names.map((name, at) => [name, SLOTS.die + at] as const)]),
  };
}

/** Which dice of a roll are meant: some faces, one of the shorthands, or those for which a formula holds. */
export function dieChoiceAt(
  part: Part,
  setting: Setting,
  { die, need }: Pick<RollRule, 'die' | 'need'>,
): DieChoice | null {
  if (!part.isGiven) return null;
  const faces =
    Array.isArray(part.value) || /^\d+$/.test(String(part.value))
      ? part.items(GAME_LIMITS.faces).map((face) => face.number(6, 1, GAME_LIMITS.sides))
      : null;
  const short = faces
    ? {
        formula: faces.map((face) => `face == ${face}`).join(' or ') || '0',
        words: faces.map((face) => `${face}s`).join(', '),
      }
    : SHORTHANDS.get(nameKey(String(part.value)));
  const holds = formulaAt(short ? part.saying(short.formula) : part, scopeOf(onOneDie(setting, die)), 0);
  if (!need && holds.names.some((name) => name.of === 'rolls' && name.index === SLOTS.die + 1))
    part.fault(
      'Only a roll with a "need" has successes and failures.',
      'Give it one, or name faces, as in "[1, 2]".',
    );
  return { holds, words: short?.words ?? null };
}

function readFaces(part: Part): Map<number, number> {
  return new Map(
    part
      .named(GAME_LIMITS.faces)
      .map((face) => [
        face.saying(face.key).number(6, 1, GAME_LIMITS.sides),
        face.required('2').number(2, -GAME_LIMITS.sides, GAME_LIMITS.sides),
      ]),
  );
}

/** `setting.made` is its place among the rolls. `key` follows the game's id in its name, unless it shares one. */
export function readRoll(
  part: Part,
  setting: Setting,
  key: string,
  { id, dice }: { id: string; dice: readonly DieRule[] },
): RollRule {
  if (part.isGiven && !(part.value instanceof Map))
    part.fault(`The roll ${quoted(part.key)} must be a mapping.`, 'Write it as "{ dice: 2, sides: 6 }".');
  else part.withKeys(ROLL_KEYS);
  const scope = scopeOf(setting);
  const optional = (key: string): Formula | null =>
    part.get(key).isGiven ? formulaAt(part.get(key), scope, 1) : null;
  const named = part.get('die').oneOf(
    dice.map(({ name }) => name),
    'die',
  );
  const die = dice.find(({ name }) => name === named) ?? null;
  const isTest = part.get('test').isGiven;
  const [what, barred] = isTest
    ? ['"test"', ['need', 'keep', 'die', 'reroll', 'explodes', 'faces', 'counts']]
    : die
      ? ['symbols', ['sides', 'need', 'keep', 'faces', 'counts']]
      : ['"counts"', part.get('counts').isGiven ? ['keep'] : []];
  for (const other of barred.filter((it) => part.get(it).isGiven))
    part.get(other).fault(`A roll with ${what} cannot have "${other}".`, 'Take it out.');
  const need = optional(isTest ? 'test' : 'need');
  if (part.get('low').isGiven && !isTest)
    part.get('low').fault('Only a roll with a "test" can be "low".', 'Add one, such as "test: 3".');
  if (part.get('naturals').isGiven && !need)
    part.get('naturals').fault('A roll with "naturals" needs a score.', 'Give it a "need" or a "test".');
  const chosen = (at: Part): DieChoice | null => dieChoiceAt(at, setting, { die, need });
  const counted: [name: string, Part][] = isTest
    ? [['passed', part.saying('success')]]
    : die
      ? die.symbols.map((symbol) => [symbol, part.get('die').saying(symbol)])
      : part
          .get('counts')
          .named(GAME_LIMITS.counts)
          .map((it) => [it.key, it.required('6')]);
  const counts = counted.flatMap(([name, at], index): CountRule[] => {
    const choice = chosen(at);
    return choice
      ? [{ name, ...choice, slot: SLOTS.counts + setting.made * GAME_LIMITS.counts + index }]
      : [];
  });
  return {
    name: part.key,
    about: part.about,
    test: `${id}.${nameKey(part.get('as').text()) || key}`,
    by: 'unit',
    laterStage: false,
    when: formulaAt(part.get('when'), scope, 1),
    dice: formulaAt(part.get('dice'), scope, 1),
    sides: formulaAt(part.get('sides'), scope, die?.faces.length ?? 6),
    plus: formulaAt(part.get('plus'), scope, 0),
    need,
    isTest,
    low: part.get('low').yesOrNo(false),
    naturals: part.get('naturals').yesOrNo(false),
    keep: optional('keep'),
    die,
    reroll: chosen(part.get('reroll')),
    explodes: chosen(part.get('explodes')),
    faces: readFaces(part.get('faces')),
    counts,
    modifiers: [],
  };
}

/** The same place, once one more roll has been made. */
export function afterRoll(setting: Setting, { name, counts }: RollRule): Setting {
  const more = counts.map((count) => [`${name}.${count.name}`, count.slot] as const);
  return { ...setting, made: setting.made + 1, more: new Map([...(setting.more ?? []), ...more]) };
}
