import { Refused } from '../../core/refusal';
import { idFrom, nameKey } from '../../core/words';
import { BATTLE_NAMES, FUNCTIONS } from '../../engine/file/formula';
import { STANDING_WORDS } from '../../engine/file/game';
import { GAME_LIMITS } from '../../engine/file/limits';
import { TERRAIN_KINDS } from '../../space/terrain';
import { setting, type Edit } from '../document/edits';
import { keysAt, valueAt } from '../document/values';
import type { NameKind, Place } from './form';
import { namesOf, spelled, TROOP_KEYS, wordsIn } from './names';
import { isWord, readingOf, renamingUses, usesOf, type Named } from './uses';

const FORMULA_WORDS = [...BATTLE_NAMES, ...FUNCTIONS, ...'unit target and or not true false'.split(' ')];

const YIELDING: readonly string[] = STANDING_WORDS.slice(STANDING_WORDS.indexOf('leader') + 1);

function takenBy(kind: NameKind, place: Place): string[] {
  if (isWord(kind))
    return [...wordsIn(place.root).map(({ name }) => name), ...TROOP_KEYS, ...namesOf('field', place)];
  return [
    ...(readingOf({ ...place, kind })?.names ?? namesOf(kind, place)),
    ...(kind === 'roll' ? FORMULA_WORDS : []),
  ];
}

/** Most of the names that every game has give way to the author's own, which does no harm while nothing reads them. */
function givesWay({ root }: Place, name: string): boolean {
  return (
    YIELDING.includes(name) &&
    wordsIn(root).some((word) => word.name === name && word.kinds[0] === 'standing') &&
    usesOf({ root, path: [], kind: 'tag', name }).length === 0
  );
}

function isTaken(kind: NameKind, place: Place, name: string, except?: string): boolean {
  if (isWord(kind) && givesWay(place, name)) return false;
  return [...takenBy(kind, place), 'about'].some(
    (it) => it !== except && spelled(nameKey(it)) === spelled(nameKey(name)),
  );
}

/** The name with a number after it, if need be. */
export function freeName(kind: NameKind, place: Place, name: string): string {
  let free = name;
  for (let number = 2; isTaken(kind, place, free); number++)
    free = `${name}${kind === 'option' || kind === 'field' ? '' : ' '}${number}`;
  return free;
}

/** An id for a game of this name, with a number after it if need be. */
export function freeId(name: string, taken: readonly string[]): string {
  const plain =
    idFrom(name.normalize('NFD').replace(/\p{M}/gu, '')).slice(0, 40).replace(/^-|-$/g, '') || 'my-game';
  let free = plain;
  for (let number = 2; taken.includes(free); number++) free = `${plain}-${number}`;
  return free;
}

/** The name as it is to be written. `was` is the one that it takes the place of. */
export function checkedName(kind: NameKind, place: Place, typed: string, was?: string): string {
  const name = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const problem =
    name === '' || name.length > GAME_LIMITS.name
      ? `A name has from 1 to ${GAME_LIMITS.name} characters.`
      : kind === 'option' && !/^[a-z]\w*$/i.test(name)
        ? 'An option’s name is one word of plain letters and digits.'
        : (kind === 'field' || (kind === 'number' && namesOf('field', place).includes(was ?? ''))) &&
            !/^[a-z][a-z\d]*$/i.test(name)
          ? 'A field of a profile is called by one word of plain letters and digits.'
          : readingOf({ ...place, kind }) && !/^\p{L}[\p{L}\p{N}_ -]*$/u.test(name)
            ? 'Formulas use this name, so it begins with a letter and has only letters, digits and spaces.'
            : isTaken(kind, place, name, was) && `“${name}” already means something else in this game.`;
  if (problem) throw new Refused('bad-name', problem);
  return name;
}

/** Gives something another name wherever it is used. */
export function renaming(named: Named, typed: string): Edit[] {
  const { root, path, kind, name } = named;
  const to = checkedName(kind, named, typed, name);
  if (to === name) return [];
  const keys = ['markers', 'auras', 'counters', 'definitions', 'formations'].flatMap((section) =>
    keysAt(root, [section]).includes(name) ? [[section, name]] : [],
  );
  // Terrain that went by the name of its look keeps the look.
  const look =
    kind === 'terrain' &&
    valueAt(root, [...path, 'looks']) === null &&
    TERRAIN_KINDS.find((it) => it === nameKey(name));
  return [
    ...renamingUses(named, to),
    ...(look && look !== nameKey(to) ? [setting([...path, 'looks'], look)] : []),
    ...(isWord(kind) ? keys : [path]).map((at): Edit => ({ kind: 'rename', path: at, to })),
  ];
}
