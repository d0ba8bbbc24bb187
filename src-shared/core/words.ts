/** "1 stand", "2 stands". */
export function counted(
  count: number,
  one: string,
  many: string = one === 'man' ? 'men' : `${one}s`,
): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "Red", "Red and Blue", "Red, White and Blue". */
export function listed(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export function ordinal(place: number): string {
  const teen = place % 100 >= 11 && place % 100 <= 13;
  return `${place}${teen ? 'th' : (['th', 'st', 'nd', 'rd'][place % 10] ?? 'th')}`;
}

export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : amount < 0 ? `−${-amount}` : '0';
}

/** A chance in percent. What is possible never reads 0%, and what is uncertain never 100%. */
export function percent(chance: number, decimals: number = 0): string {
  const step = 10 ** -decimals;
  if (chance > 0 && 100 * chance < step / 2) return `<${step.toFixed(decimals)}%`;
  if (chance < 1 - 1e-12 && 100 * chance >= 100 - step / 2) return `>${(100 - step).toFixed(decimals)}%`;
  return `${decimals > 0 ? (100 * chance).toFixed(decimals) : Math.round(100 * chance)}%`;
}

/** For a sampled chance of something still open, which no number of samples shows to be impossible or certain. */
export function sampledPercent(chance: number, decimals: number = 0): string {
  return percent(Math.min(1 - 1e-9, Math.max(1e-9, chance)), decimals);
}

/** The form in which two spellings of one name agree: case, spacing and Unicode composition set aside. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
}

export function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A length on the table, to a tenth. */
export function inches(length: number): string {
  return `${Math.round(length * 10) / 10}"`;
}

/** "Royal Guard" as `royal-guard`. */
export function idFrom(name: string): string {
  return nameKey(name)
    .replaceAll('’', '')
    .replace(/[^a-z0-9]+/g, '-');
}

/** A name that begins with "The", as it stands in mid-sentence. */
export function within(name: string): string {
  return name.replace(/^The /, 'the ');
}

/** "fightValue" is "fight value". A name with capitals of another sort, such as "WS", stays as it is. */
export function spacedOut(name: string): string {
  return name.replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (capital) => ` ${capital.toLowerCase()}`);
}

/** "fightValue" and "fight-value" are both "Fight value". Dice, such as "d6", stay as they are. */
export function keyInWords(key: string): string {
  if (/^\d*d\d+$/.test(key)) return key;
  return sentenceCase(key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('-', ' '));
}
