// The names that a game's formulas can read of a unit, and the formulas that some of them stand for.
import { quoted } from './faults';
import { formulaOf, isCondition, type Term } from './formula';
import {
  isYesOrNo,
  MARCHING_WORDS,
  STANDING_WORDS,
  type DefinitionRule,
  type OptionRule,
  type TerrainRule,
  type Troop,
  type Word,
} from './game';
import { GAME_LIMITS } from './limits';
import type { ProfileField } from './list-rules';
import type { Part } from './part';
import { troopTagsOf } from './profiles';
import { wordsOfInfluences } from './read-influences';
import { numbersOfChoices } from './read-lists';
import { requireFreeWord } from './read-pieces';
import { formulaAt, narrowed, plainScope } from './scope';

export interface Pieces {
  troops: readonly Troop[];
  profile: readonly ProfileField[];
  terrain: readonly TerrainRule[];
  options: readonly OptionRule[];
  /** Null where the game has none of its own. */
  qualities: readonly string[] | null;
  marches: boolean;
}

/** A word that stands for a formula. A choice's number is given once for each choice that has it. */
interface Defined {
  name: string;
  parts: { part: Part; choice?: string }[];
}

function wordsOf(file: Part, pieces: Pieces, defined: readonly Defined[]): Word[] {
  const { troops, profile, terrain, options, marches } = pieces;
  const partsIn = (section: string, most: number): Part[] => file.get(section).named(most);
  const shared: [Word['kinds'][number], string[]][] = [
    ['number', troops.flatMap(({ numbers }) => [...numbers.keys()])],
    ['tag', troopTagsOf(troops, profile)],
    ['marker', partsIn('markers', GAME_LIMITS.markers).map(({ key }) => key)],
    ['ground', terrain.flatMap(({ tags }) => tags)],
    ['aura', partsIn('auras', GAME_LIMITS.auras).map(({ key }) => key)],
  ];
  const kindsByName = new Map<string, Word['kinds']>(
    [...STANDING_WORDS, ...(marches ? MARCHING_WORDS : [])].map((name) => [name, []]),
  );
  for (const [kind, names] of shared)
    for (const name of new Set(names)) kindsByName.set(name, [...(kindsByName.get(name) ?? []), kind]);
  const claim = (name: string, kind: Word['kinds'][number], part: Part): void => {
    requireFreeWord(part, name);
    if (kindsByName.get(name)?.length)
      part.fault(`${quoted(name)} is already the name of something else.`, 'Rename one of them.');
    else kindsByName.set(name, [kind]);
  };
  for (const part of partsIn('counters', GAME_LIMITS.others)) claim(part.key, 'counter-number', part);
  for (const part of partsIn('formations', GAME_LIMITS.others)) claim(part.key, 'formation', part);
  for (const { name, parts } of defined) claim(name, 'definition-number', parts[0]?.part ?? file);
  return [
    ...[...kindsByName].map(([name, kinds]): Word => ({
      name,
      kinds: kinds.length > 0 ? kinds : ['standing'],
    })),
    ...wordsOfInfluences(file, options),
  ];
}

function definedIn(file: Part, qualities: Pieces['qualities']): Defined[] {
  const ladder = file.get('lists').get('qualities');
  return [
    ...(qualities ?? []).map((name, at) => ({
      name,
      parts: [{ part: ladder.saying(`unit.experience == ${at - 1}`) }],
    })),
    ...[...Map.groupBy(numbersOfChoices(file.get('profile')), ({ part }) => part.key)].map(
      ([name, parts]) => ({
        name,
        parts,
      }),
    ),
    ...file
      .get('definitions')
      .named(GAME_LIMITS.words)
      .map((part) => ({ name: part.key, parts: [{ part }] })),
  ];
}

export function readWords(file: Part, pieces: Pieces): { words: Word[]; definitions: DefinitionRule[] } {
  const defined = definedIn(file, pieces.qualities);
  const words = wordsOf(file, pieces, defined);
  const most = GAME_LIMITS.words + STANDING_WORDS.length + (pieces.marches ? MARCHING_WORDS.length : 0);
  if (words.splice(most).length > 0)
    file
      .get('troops')
      .fault(
        `A game can have at most ${GAME_LIMITS.words} different numbers, tags and markers.`,
        'Take some out.',
      );
  const undefinedYet = new Set(defined.map(({ name }) => name));
  if (!undefinedYet.has('abreast')) undefinedYet.add('abreast');
  const scope = narrowed(
    plainScope(words),
    ({ of, name }) => of === 'battle' || undefinedYet.has(name),
    'in this definition',
    'A definition reads only the unit, the options and the definitions above it.',
  );
  const placeOf = (name: string): number => words.findIndex((word) => word.name === name);
  const definitions = defined.map(({ name, parts }) => {
    const terms = parts.map(({ part, choice }): Term => {
      const { term } = formulaAt(part.required('unit.strength / 2'), scope, 0);
      return choice === undefined
        ? term
        : { op: '*', parts: [term, { op: 'name', of: 'unit', name: choice, index: placeOf(choice) }] };
    });
    const term = terms.reduce((sum, next) => ({ op: '+', parts: [sum, next] }));
    const [word, other] = [placeOf(name), 'index' in term ? words[term.index] : undefined];
    // A faulty formula may well have been a condition, and whatever takes it for one is not at fault.
    const isStandIn = term.op === 'number' && Number.isNaN(Number(parts[0]?.part.value));
    if (
      words[word]?.kinds[0] === 'definition-number' &&
      (isCondition(term) || isStandIn || (other && isYesOrNo(other)))
    )
      words[word] = { name, kinds: ['definition'] };
    undefinedYet.delete(name);
    return { name, word, formula: formulaOf(term) };
  });
  return { words, definitions: definitions.filter(({ word }) => word >= 0) };
}
