// One version of a user's game is the rule set `ID@HASH`. A built-in game has only its plain id.

const HASH_DIGITS = 12;

export function versionIdOf(game: string, hash: string): string {
  return `${game}@${hash.slice(0, HASH_DIGITS)}`;
}

/** The plain id, which all versions of a game share. */
export function gameIdOf(rules: string): string {
  return rules.split('@')[0] ?? rules;
}

export function versionHashOf(rules: string): string | undefined {
  return rules.split('@')[1];
}

export function isSameGame(one: string, other: string): boolean {
  return gameIdOf(one) === gameIdOf(other);
}
