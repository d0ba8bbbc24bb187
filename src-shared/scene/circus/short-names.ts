const FILLER = /^(the|an?|of|and|&|de|la|le|von|van|team)$/i;
const ARTICLE = /^\s*the\s+\S/i;
/** Words that begin alike for this long would read alike on a tag. */
const GLANCE = 7;

function glance(word: string): string {
  return word.toLowerCase().slice(0, GLANCE);
}

function wordsOf(name: string): string[] {
  const words = name.trim().split(/\s+/);
  return ARTICLE.test(name) ? words.slice(1) : words;
}

/** The word at `key` with as many of its neighbours as fit, those after it first. */
function around(words: readonly string[], key: number, letters: number): string {
  const fits = (from: number, to: number): boolean => words.slice(from, to + 1).join(' ').length <= letters;
  let [from, to] = [key, key];
  while (to < words.length - 1 && fits(from, to + 1)) to++;
  while (to > key && FILLER.test(words[to] ?? '')) to--;
  while (from > 0 && fits(from - 1, to)) from--;
  while (from < key && FILLER.test(words[from] ?? '')) from++;
  return words.slice(from, to + 1).join(' ');
}

function shorten(name: string, rivals: readonly string[][], letters: number): string {
  const words = wordsOf(name);
  const whole = words.join(' ');
  if (whole.length <= letters) return whole;
  const sharers = words.map((word) =>
    FILLER.test(word) ? Infinity : rivals.filter((rival) => rival.map(glance).includes(glance(word))).length,
  );
  const fewest = Math.min(...sharers);
  // A person goes by his first name, and "The Most Noble Greens of Rome" by the word that ends its first phrase.
  const phrase = sharers.slice(0, [...sharers, Infinity].indexOf(Infinity));
  const key =
    ARTICLE.test(name) && phrase.includes(fewest) ? phrase.lastIndexOf(fewest) : sharers.indexOf(fewest);
  const short = around(words, key, letters);
  // A bare "II" or "7" names nobody.
  return short.length < 3 && key > 0 ? `${whole.slice(0, letters - short.length - 2)}. ${short}` : short;
}

/**
 * Names of about `letters` letters, each built round a word that sets it apart from the others. One long
 * word is left whole. Names that would come out the same are given as initials, or failing that are numbered.
 */
export function shortNames(names: readonly string[], letters: number): string[] {
  const all = names.map(wordsOf);
  const unlessShared = (tried: string[], instead: (index: number) => string): string[] =>
    tried.map((name, i) => (tried.indexOf(name) === tried.lastIndexOf(name) ? name : instead(i)));
  const short = names.map((name, i) => shorten(name, all.toSpliced(i, 1), letters));
  const initialled = unlessShared(short, (i) =>
    (all[i] ?? []).map((word, at, { length }) => (at < length - 1 ? `${[...word][0]}.` : word)).join(''),
  );
  return unlessShared(initialled, (i) => `${i + 1} ${short[i]}`);
}
