// What an author has named, read from his file as it stands, so that a fault in it hides nothing.
import { nameKey } from '../../core/words';
import type { Path } from '../../engine/file/faults';
import { SLOTS, STANDING_WORDS, type Word } from '../../engine/file/game';
import type { Setting } from '../../engine/file/scope';
import { isWithin, itemsAt, keysAt, textAt, textsAt, valueAt, type Value } from '../document/values';
import type { NameKind, Place } from './form';

/** The keys of a troop type that are not the author's own numbers. */
export const TROOP_KEYS = ['strength', 'points', 'figure', 'picture', 'tags'];

/** The keys of a card that are not the author's own numbers. */
const CARD_KEYS = ['count', 'orders'];

const SECTIONS = {
  troop: ['troops'],
  terrain: ['terrain'],
  marker: ['markers'],
  aura: ['auras'],
  action: ['actions'],
  test: ['tests'],
  reaction: ['reactions'],
  army: ['armies'],
  option: ['options'],
  card: ['cards', 'pack'],
  die: ['dice'],
};

function ownKeys(root: Value, section: Path, known: readonly string[]): string[] {
  const keys = keysAt(root, section).flatMap((name) => keysAt(root, [...section, name]));
  return [...new Set(keys)].filter((key) => !known.includes(key));
}

export function numbersOnCards(root: Value): string[] {
  return ownKeys(root, SECTIONS.card, CARD_KEYS);
}

/** The rolls that belong with a place: those of its action or test, or the one of an attempt or of the turn. */
export function rollsAt({ root, path }: Place): { name: string; path: Path }[] {
  if (path[0] === 'turn') return [{ name: 'roll', path: ['turn', 'order', 'roll'] }];
  if (path[2] === 'attempt') return [{ name: 'roll', path: [...path.slice(0, 3), 'roll'] }];
  const list = [...path.slice(0, 2), 'rolls'];
  return keysAt(root, list).map((name) => ({ name, path: [...list, name] }));
}

/** The faces of a die may be written under `faces`, or stand for the whole of it. */
export function facesKey(root: Value, die: Path): Path {
  return valueAt(root, die) instanceof Map ? ['faces'] : [];
}

/** What a roll counts besides its total: the symbols of its die, or the author's own counts. */
function countsOf(root: Value, roll: Path): string[] {
  const die = ['dice', textAt(root, [...roll, 'die'])];
  const symbols = itemsAt(root, [...die, ...facesKey(root, die)]).flatMap((face) => textsAt(root, face));
  return [
    ...new Set([...symbols.filter((it) => nameKey(it) !== 'blank'), ...keysAt(root, [...roll, 'counts'])]),
  ];
}

export function actionsOfKind(root: Value, ...kinds: string[]): string[] {
  return keysAt(root, ['actions']).filter((name) =>
    kinds.includes(kindAt({ root, path: ['actions', name] })),
  );
}

export function attacksInContact(root: Value): string[] {
  return actionsOfKind(root, 'attack').filter(
    (name) => nameKey(textAt(root, ['actions', name, 'range'])) === 'contact',
  );
}

/** Those that a player can pick. */
export function ordersIn(root: Value): string[] {
  return keysAt(root, ['actions']).filter((name) => valueAt(root, ['actions', name, 'automatic']) !== true);
}

export function tagsOf(root: Value, section: 'troops' | 'terrain'): string[] {
  return [...new Set(keysAt(root, [section]).flatMap((name) => textsAt(root, [section, name, 'tags'])))];
}

/** A roll's name holds only within its action or test, and that of a count or a choice only among its neighbours. */
export function namesOf(kind: NameKind, { root, path }: Place): string[] {
  if (kind === 'roll') return rollsAt({ root, path }).map(({ name }) => name);
  if (kind === 'count' || kind === 'choice') return keysAt(root, path.slice(0, -1));
  if (kind === 'tag') return tagsOf(root, 'troops');
  return kind === 'number' ? ownKeys(root, ['troops'], TROOP_KEYS) : keysAt(root, SECTIONS[kind]);
}

function wordsOfOption(root: Value, name: string): Word[] {
  const choices = textsAt(root, ['options', name, 'choices']);
  if (choices.length > 0) return choices.map((it) => ({ name: `option.${name}.${it}`, kinds: ['option'] }));
  const usual = valueAt(root, ['options', name, 'default']) ?? valueAt(root, ['options', name]);
  return [{ name: `option.${name}`, kinds: [typeof usual === 'number' ? 'option-number' : 'option'] }];
}

export function wordsIn(root: Value): Word[] {
  const own: [Word['kinds'][number], string[]][] = [
    ['number', namesOf('number', { root, path: [] })],
    ['tag', tagsOf(root, 'troops')],
    ['marker', keysAt(root, ['markers'])],
    ['ground', tagsOf(root, 'terrain')],
    ['aura', keysAt(root, ['auras'])],
  ];
  const ofUnits = [...new Set([...STANDING_WORDS, ...own.flatMap(([, names]) => names)])].map(
    (name): Word => {
      const kinds = own.flatMap(([kind, names]) => (names.includes(name) ? [kind] : []));
      return { name, kinds: kinds.length > 0 ? kinds : ['standing'] };
    },
  );
  return [
    ...ofUnits,
    ...keysAt(root, ['options']).flatMap((name) => wordsOfOption(root, name)),
    ...keysAt(root, SECTIONS.card).map((name): Word => ({ name: `card.${name}`, kinds: ['card'] })),
    ...numbersOnCards(root).map((name): Word => ({ name: `card.${name}`, kinds: ['card-number'] })),
  ];
}

/** The `kind` of the action that a place is in, or "test". */
export function kindAt({ root, path }: Place): string {
  return path[0] === 'tests' ? 'test' : nameKey(textAt(root, [...path.slice(0, 2), 'kind'])) || 'attack';
}

export function orderIn(root: Value): string {
  return nameKey(textAt(root, ['turn', 'order', 'kind']) || textAt(root, ['turn', 'order'])) || 'sides';
}

/** The roll that a modifier changes. It need not say, if there is only one. */
export function rollModifiedAt(place: Place): ReturnType<typeof rollsAt>[number] | undefined {
  const [rolls, named] = [rollsAt(place), textAt(place.root, [...place.path, 'roll'])];
  return rolls.find(({ name }) => nameKey(name) === nameKey(named)) ?? rolls[0];
}

/** The roll that a place is part of, or modifies. */
export function rollConcernedAt(place: Place): ReturnType<typeof rollModifiedAt> {
  const { root, path } = place;
  const list = path.indexOf('modifiers', 2);
  if (list < 0) return rollsAt(place).find((roll) => isWithin(path, roll.path));
  return rollModifiedAt({ root, path: path.slice(0, list + (typeof path[list + 1] === 'number' ? 2 : 1)) });
}

/** Such a formula is asked of each die, and names its symbols bare. */
export function isOfOneDie(path: Path): boolean {
  return ['reroll', 'explodes'].includes(String(path.at(-1))) || path.at(-2) === 'counts';
}

function whoAt(place: Place): Setting['who'] {
  const [section] = place.path;
  if (section === 'turn') return orderIn(place.root) === 'test' ? ['unit'] : [];
  const hasTarget =
    section === 'reactions' || (section === 'actions' && ['attack', 'board'].includes(kindAt(place)));
  return hasTarget ? ['unit', 'target'] : ['unit'];
}

/** Who and what a formula at this place can speak of. */
export function settingAt(place: Place, words: readonly Word[] = wordsIn(place.root)): Setting {
  const { root, path } = place;
  const [rolls, roll] = [rollsAt(place), rollConcernedAt(place)];
  const isAfterAll = path[2] === 'results' || path.at(-1) === 'passes';
  const made = isAfterAll
    ? rolls.length
    : Math.max(
        0,
        rolls.findIndex(({ name }) => name === roll?.name),
      );
  const more = [
    ...rolls.slice(0, made).flatMap((it) => countsOf(root, it.path).map((count) => `${it.name}.${count}`)),
    ...(roll && isOfOneDie(path)
      ? ['face', 'success', ...(textAt(root, [...roll.path, 'die']) ? countsOf(root, roll.path) : [])]
      : []),
  ];
  // The designer only words a formula, so it does not matter where these would be kept.
  return {
    words,
    who: whoAt(place),
    rolls: rolls.map(({ name }) => name),
    made,
    more: new Map(more.map((name) => [name, SLOTS.counts])),
  };
}

/** As it is written in a formula. */
export function spelled(name: string): string {
  return name.replace(/[\s-]+/g, '_');
}
