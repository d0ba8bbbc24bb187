// The value of each of a game's words for one unit.
import { memoized } from '../../core/memoized';
import { NOWHERE, roundedDown } from './formula';
import { isBare, type Troop, type WrittenGame } from './game';
import { factsOfOption } from './read-influences';

type Game = Pick<WrittenGame, 'words' | 'options' | 'definitions' | 'blocks'>;

/** Facts that are no words: which formation it is in, how far below full strength it began, and its front stands that face another. */
export const [FORMATION, ABSENT, ASIDE] = [' formation', ' absent', ' aside'];

/** What is known of a unit besides its troop type. Whatever is left out is as for a fresh unit in the open. */
export interface Known {
  /** Its markers, and the tags of its ground. */
  flags?: readonly string[];
  /** By name. They count for the words that every game has, and for auras, cards and counters. */
  facts?: ReadonlyMap<string, number>;
  /** By their places. They count whatever the word is, and definitions follow from them. */
  set?: ReadonlyMap<number, number>;
}

const optionsIn = memoized(({ options }: Game) => new Map(options.flatMap(factsOfOption)));

export function valuesOf(game: Game, troop: Troop, { flags = [], facts, set }: Known = {}): number[] {
  const options = optionsIn(game);
  const strength = set?.get(0) ?? facts?.get('strength') ?? troop.strength;
  const formation = game.blocks?.formations[facts?.get(FORMATION) ?? 0];
  const standing: Partial<Record<string, number>> = {
    strength,
    lost: Math.max(0, troop.strength - strength),
    points: troop.points,
    fielded: troop.strength - (facts?.get(ABSENT) ?? 0),
  };
  const values = game.words.map((word, at) => {
    const { name, kinds } = word;
    const given = set?.get(at);
    if (given !== undefined) return given;
    const fact = facts?.get(name) ?? options.get(name);
    if (kinds[0] === 'standing') return standing[name] ?? fact ?? 0;
    if (kinds[0] === 'formation') return Number(name === formation?.name);
    if (fact !== undefined && (kinds.includes('aura') || kinds[0] === 'counter-number' || isBare(word)))
      return fact;
    return troop.numbers.get(name) ?? Number(troop.tags.includes(name) || flags.includes(name));
  });
  const now = { ...NOWHERE, unit: values };
  for (const { word, formula } of game.definitions) if (!set?.has(word)) values[word] = formula.value(now);
  const shape = formation ?? game.blocks;
  const abreast = shape
    ? game.words.findIndex(({ name, kinds }) => name === 'abreast' && kinds[0] === 'standing')
    : -1;
  if (shape && abreast >= 0 && !set?.has(abreast))
    values[abreast] =
      Math.min(strength, Math.max(1, roundedDown(shape.files.value(now)))) - (facts?.get(ASIDE) ?? 0);
  return values;
}

/** What a fresh unit costs. */
export function pointsOf(game: Game & Pick<WrittenGame, 'lists'>, troop: Troop): number {
  return (
    troop.points || Math.max(0, game.lists.points?.value({ ...NOWHERE, unit: valuesOf(game, troop) }) ?? 0)
  );
}
