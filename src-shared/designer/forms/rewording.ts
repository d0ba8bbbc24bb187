// A die's symbols, an option's choices and the qualities of troops are each typed as one list, so a new name has to be told from the list before and after.
import { nameKey } from '../../core/words';
import type { Path } from '../../engine/file/faults';
import { contentsAfterAll, setting, type Edit } from '../document/edits';
import { itemsAt, textAt, textsAt, valueAt, type Value } from '../document/values';
import type { Place } from './form';
import { isOfOneDie, rollConcernedAt, rollsAt } from './names';
import { allParts, outlineOf } from './outline';
import { anyOf, formulasIn, renamerOf, renamingUses } from './uses';

function wordsOf(list: Value): string[] {
  const words = itemsAt(list, []).flatMap((item) => textsAt(list, item));
  return [...new Set(words)].filter((word) => nameKey(word) !== 'blank');
}

/** Each word that has gone, with the one that has come for it. If their numbers differ, there is no telling. */
function replacements(before: readonly string[], after: readonly string[]): Map<string, string> {
  const [gone, come] = [
    before.filter((it) => !after.includes(it)),
    after.filter((it) => !before.includes(it)),
  ];
  return new Map(gone.length === come.length ? gone.map((word, at) => [word, come[at] ?? word]) : []);
}

/** The patterns of what may stand before a word of the list, in the formula at this place. */
function prefixesAt(place: Place, [section, name]: Path): string[] {
  if (section === 'options') return [`option\\.(?:${anyOf([String(name)])})\\.`];
  const throwsIt = ({ path }: { path: Path }): boolean =>
    nameKey(textAt(place.root, [...path, 'die'])) === nameKey(String(name));
  const concerned = isOfOneDie(place.path) && rollConcernedAt(place);
  return [
    ...rollsAt(place)
      .filter(throwsIt)
      .map((roll) => `(?:${anyOf([roll.name])})\\.`),
    ...(concerned && throwsIt(concerned) ? [''] : []),
  ];
}

/** What has to change when the faces, the choices or the qualities at this place become `list`. */
export function rewording({ root, path }: Place, list: Value): Edit[] {
  const [names, after] = [wordsOf(valueAt(root, path)), wordsOf(list)];
  const replaced = replacements(names, after);
  if (path[0] === 'lists')
    return [...replaced].reduce<{ root: Value; edits: Edit[] }>(
      (sofar, [name, to]) => {
        const edits = renamingUses({ root: sofar.root, path, kind: 'quality', name }, to);
        return { root: contentsAfterAll(sofar.root, edits), edits: [...sofar.edits, ...edits] };
      },
      { root, edits: [] },
    ).edits;
  const formulas = allParts(outlineOf(root))
    .flatMap(formulasIn)
    .flatMap((at) => {
      const was = textAt(root, at);
      const now = prefixesAt({ root, path: at }, path)
        .flatMap((prefix) => [...replaced].map(([name, to]) => ({ prefix, name, to })))
        .reduce((formula, { prefix, name, to }) => renamerOf(name, { prefix, names })(formula, to), was);
      return now === was ? [] : [setting(at, now)];
    });
  const usualAt = [...path.slice(0, 2), 'default'];
  const usual = textAt(root, usualAt);
  return names.includes(usual) && !after.includes(usual)
    ? [...formulas, setting(usualAt, replaced.get(usual) ?? after[0] ?? usual)]
    : formulas;
}
