// What bears on a unit from outside it: the game's options, the card in play, and the auras of those near it.
import { total } from '../../core/totals';
import { keyInWords } from '../../core/words';
import { quoted } from './faults';
import type { AuraRule, CardsRule, OptionRule, Word } from './game';
import { GAME_LIMITS } from './limits';
import type { Part } from './part';
import { requireFreeWord } from './read-pieces';
import { formulaAt, plainScope, scopeOfCondition } from './scope';

/** Every game has options of these names, or keeps something under them. */
const KEPT_OPTIONS = ['breakAt', 'turnLimit', 'troops', 'addedRules'];
const CARD_KEYS = ['count', 'orders'];

function readOption(part: Part): OptionRule {
  if (
    !/^[a-zA-Z][a-zA-Z0-9_]*$/.test(part.key) ||
    KEPT_OPTIONS.includes(part.key) ||
    part.key in Object.prototype
  )
    part.fault(
      `An option cannot be called ${quoted(part.key)}.`,
      'Give it one word of letters and digits, such as "night".',
    );
  // `night: false` is short for `night: { default: false }`.
  const usual = (
    part.value instanceof Map
      ? part.withKeys(['name', 'default', 'min', 'max', 'whole', 'choices']).get('default')
      : part
  ).required('false');
  const label = part.get('name').text() || keyInWords(part.key.replaceAll('_', ' '));
  const named = { name: part.key, about: part.about, label };
  if (part.get('choices').isGiven) {
    const choices = [
      ...new Set(
        part
          .get('choices')
          .items(GAME_LIMITS.choices)
          .map((it) => it.text()),
      ),
    ];
    return { ...named, choices, value: usual.oneOf(choices) ?? '' };
  }
  if (typeof usual.value !== 'number') return { ...named, value: usual.yesOrNo(false) };
  const { number: largest } = GAME_LIMITS;
  const min = part.get('min').number(Math.min(0, usual.value), -largest, largest, 'any');
  const max = part.get('max').number(Math.max(100, usual.value, min), min, largest, 'any');
  const whole = part.get('whole').yesOrNo(false);
  return { ...named, min, max, whole, value: usual.number(min, min, max, whole ? 'whole' : 'any') };
}

export function readOptions(section: Part): OptionRule[] {
  return section.named(GAME_LIMITS.options).map(readOption);
}

/** What formulas read of an option, by name. */
export function factsOfOption(option: OptionRule): [string, number][] {
  return 'choices' in option
    ? option.choices.map((choice) => [`option.${option.name}.${choice}`, Number(choice === option.value)])
    : [[`option.${option.name}`, Number(option.value)]];
}

function cardsIn(section: Part): Part[] {
  return section.get('pack').named(GAME_LIMITS.cards);
}

function numbersOn(card: Part): Part[] {
  return card.named(GAME_LIMITS.words).filter(({ key }) => !CARD_KEYS.includes(key));
}

/** The names that these parts of a file add to its formulas. */
export function wordsOfInfluences(file: Part, options: readonly OptionRule[]): Word[] {
  const cards = cardsIn(file.get('cards'));
  const numbers = new Set(cards.flatMap(numbersOn).map(({ key }) => key));
  for (const card of cards.filter(({ key }) => numbers.has(key)))
    card.fault(`${quoted(card.key)} is the name of a card, and of a number on a card.`, 'Rename one.');
  return [
    ...options.flatMap((option) =>
      factsOfOption(option).map(([name]): Word => ({
        name,
        kinds: ['min' in option ? 'option-number' : 'option'],
      })),
    ),
    ...cards.map(({ key }): Word => ({ name: `card.${key}`, kinds: ['card'] })),
    ...[...numbers].map((key): Word => ({ name: `card.${key}`, kinds: ['card-number'] })),
  ];
}

export function readAuras(parts: readonly Part[], words: readonly Word[]): AuraRule[] {
  const scope = scopeOfCondition(words, 'in an aura');
  return parts.map((part) => {
    requireFreeWord(part.withKeys(['from', 'within', 'to', 'gives']), part.key);
    return {
      name: part.key,
      about: part.about,
      from: formulaAt(part.get('from').required('unit.leader'), scope, 0),
      within: formulaAt(part.get('within').required('3'), scope, 1),
      to: part.get('to').oneOf(['friends', 'enemies'] as const) ?? 'friends',
      gives: formulaAt(part.get('gives'), scope, 1),
    };
  });
}

export function readCards(section: Part, words: readonly Word[]): CardsRule | null {
  if (!section.isGiven) return null;
  section.withKeys(['hand', 'pack']).get('pack').required('{ Advance: { count: 4 } }');
  const scope = plainScope(words);
  const pack = cardsIn(section).map((card) => ({
    name: card.key,
    about: card.about,
    count: card.get('count').number(1, 1, GAME_LIMITS.cards),
    orders: formulaAt(card.get('orders'), scope, 1),
    numbers: new Map(
      numbersOn(card).map((it) => [
        it.key,
        typeof it.value === 'boolean'
          ? Number(it.value)
          : it.number(2, -GAME_LIMITS.number, GAME_LIMITS.number, 'any'),
      ]),
    ),
  }));
  const [hand, size] = [
    section.get('hand').number(1, 1, GAME_LIMITS.choices),
    total(pack, ({ count }) => count),
  ];
  if (section.get('pack').isGiven && size < 2 * hand)
    section
      .get('pack')
      .fault(
        `Two hands of ${hand} need ${2 * hand} cards, and the pack has ${size}.`,
        'Give a card a greater "count".',
      );
  return { about: section.about, hand, pack };
}
