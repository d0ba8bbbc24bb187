import { compileText, type WrittenRules } from '../engine/compile';
import type { WrittenGames, GameTexts } from '../kit/rule-sets/catalog';

/** Where the versions are kept: a library, or what a window or a worker has been sent of one. */
export interface GameSource {
  current(): readonly string[];
  shipped(): readonly string[];
  textOf(id: string): string | undefined;
  /** Where that is quicker than fetching the text. */
  has?(id: string): boolean;
}

/** An id holds the hash of its text, so what it compiles to is the same in any library. */
const compiled = new Map<string, WrittenRules>();

/** A version is compiled when it is first wanted. */
export function compiledFrom(source: GameSource): WrittenGames {
  return {
    current: () => source.current(),
    shipped: () => source.shipped(),
    textOf: (id) => source.textOf(id),
    version(id) {
      const known = compiled.get(id);
      if (known && source.has?.(id)) return known;
      const text = source.textOf(id);
      if (text === undefined) return undefined;
      if (!known) compiled.set(id, compileText(text, id));
      return compiled.get(id);
    },
  };
}

/** Only these versions, each of which counts as current. */
export function compiledFromTexts(texts: GameTexts): WrittenGames {
  const known = new Map(Object.entries(texts));
  return compiledFrom({ current: () => [...known.keys()], shipped: () => [], textOf: (id) => known.get(id) });
}
