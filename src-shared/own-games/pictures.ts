/** The hashes of the pictures that these games' texts name. The texts need not be free of faults. */
export function picturesNamedIn(texts: readonly string[]): string[] {
  return [...new Set(texts.flatMap((text) => text.match(/\b[0-9a-f]{64}\b/g) ?? []))];
}
