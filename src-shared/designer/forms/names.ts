// What an author has named, read from his file as it stands, so that a fault in it hides nothing.
import { memoized } from '../../core/memoized';
import { nameKey } from '../../core/words';
import type { Path } from '../../engine/file/faults';
import { LESSON_WORDS } from '../../engine/file/extras';
import { SLOTS, type Word } from '../../engine/file/game';
import { wordsOfFile } from '../../engine/file/read-game';
import { USUAL_QUALITIES } from '../../engine/file/read-lists';
import { isPlaced, type Setting } from '../../engine/file/scope';
import { isWithin, itemsAt, keysAt, textAt, textsAt, valueAt, type Value } from '../document/values';
import type { NameKind, Place } from './form';

/** The keys of a troop type that are not the author's own numbers. */
export const TROOP_KEYS = ['id', 'strength', 'points', 'figure', 'picture', 'tags'];

/** The keys of a card that are not the author's own numbers. */
const CARD_KEYS = ['count', 'orders'];

const SECTIONS = {
  troop: ['troops'],
  terrain: ['terrain'],
  marker: ['markers'],
  aura: ['auras'],
  counter: ['counters'],
  definition: ['definitions'],
  formation: ['formations'],
  field: ['profile'],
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

/** What a roll counts besides its total: whether it passed, the symbols of its die, or the author's own counts. */
function countsOf(root: Value, roll: Path): string[] {
  if (valueAt(root, [...roll, 'test']) !== null) return ['passed'];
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

export function unitsMarch(root: Value): boolean {
  return actionsOfKind(root, 'march').length > 0;
}

/** The key under which a field of a profile has its choices, or null for a number. */
export function choicesKey(root: Value, field: string): 'one' | 'several' | null {
  return (['one', 'several'] as const).find((key) => valueAt(root, ['profile', field, key]) !== null) ?? null;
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

/** A roll's name holds only within its action or test, and that of a count, a choice or a unit only among its neighbours. */
export function namesOf(kind: NameKind, { root, path }: Place): string[] {
  switch (kind) {
    case 'roll':
      return rollsAt({ root, path }).map(({ name }) => name);
    case 'count':
    case 'choice':
    case 'unit':
      return keysAt(root, path.slice(0, -1));
    case 'tag':
      return wordsIn(root).flatMap(({ name, kinds }) => (kinds.includes('tag') ? name : []));
    case 'number':
      return ownKeys(root, ['troops'], TROOP_KEYS).filter((key) => !choicesKey(root, key));
    case 'quality':
      return textsAt(valueAt(root, ['lists', 'qualities']) ?? [...USUAL_QUALITIES], []);
    case 'phase':
      return itemsAt(root, ['turn', 'phases']).flatMap((phase) => textAt(root, [...phase, 'name']) || []);
    default:
      return keysAt(root, SECTIONS[kind]);
  }
}

const wordsOfMapping = memoized<Map<string, Value>, Word[]>(wordsOfFile);

export function wordsIn(root: Value): readonly Word[] {
  return wordsOfMapping(root instanceof Map ? root : new Map());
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
  const [section, second, key] = place.path;
  if (section === 'turn') return orderIn(place.root) === 'test' ? ['unit'] : [];
  if (section === 'lessons' || section === 'scenarios') return [];
  const hasTarget =
    section === 'actions'
      ? key === 'through' ||
        key === 'never' ||
        (key !== 'allRound' && ['attack', 'board'].includes(kindAt(place)))
      : section === 'reactions' || section === 'odds' || (section === 'melee' && second === 'first');
  return hasTarget ? ['unit', 'target'] : ['unit'];
}

/** The bare names that only the formula at this place has. */
function localNamesAt(path: Path): readonly string[] {
  const [section, key] = [path[0], String(path.at(-1))];
  if (section === 'blocks' || section === 'formations')
    return key === 'ranks' ? ['files'] : key === 'width' || key === 'depth' ? ['files', 'ranks'] : [];
  if (section === 'melee' && key === 'margin') return ['lost', 'enemyLost'];
  if (section === 'lists' && path[1] === 'limits') return ['units'];
  return section === 'lessons' || section === 'scenarios' ? LESSON_WORDS : [];
}

/** The formulas of these sections are asked of a unit wherever it stands. */
const UNPLACED: Path = ['auras', 'blocks', 'formations', 'looks', 'lists', 'retreat', 'wording'];

/** The words that are worth offering at a place, where the reader would refuse some. */
function offeredAt(place: Place, words: readonly Word[]): readonly Word[] {
  const [section = '', name] = place.path;
  if (section === 'definitions') {
    const all = keysAt(place.root, [section]);
    const later = ['abreast', ...all.slice(all.indexOf(String(name)))];
    return words.filter((word) => !later.includes(word.name));
  }
  const isUnplaced = UNPLACED.includes(section) || (section === 'actions' && kindAt(place) === 'march');
  return isUnplaced ? words.filter((word) => !isPlaced(word)) : words;
}

export interface FormSetting extends Setting {
  offered?: readonly Word[];
}

/** Who and what a formula at this place can speak of. */
export function settingAt(place: Place, words: readonly Word[] = wordsIn(place.root)): FormSetting {
  const { root, path } = place;
  const [rolls, roll] = [rollsAt(place), rollConcernedAt(place)];
  const isAfterAll = path[2] === 'results' || path[2] === 'retry' || path.at(-1) === 'passes';
  const made = isAfterAll
    ? rolls.length
    : Math.max(
        0,
        rolls.findIndex(({ name }) => name === roll?.name),
      );
  const more = [
    ...localNamesAt(path),
    ...rolls.slice(0, made).flatMap((it) => countsOf(root, it.path).map((count) => `${it.name}.${count}`)),
    ...(roll && isOfOneDie(path)
      ? ['face', 'success', ...(textAt(root, [...roll.path, 'die']) ? countsOf(root, roll.path) : [])]
      : []),
  ];
  // The designer only words a formula, so it does not matter where these would be kept.
  return {
    words,
    offered: offeredAt(place, words),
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
